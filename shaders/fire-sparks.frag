in vec2 inSpark;
in vec4 paint;
out vec4 color;

void main() {
    color = paint * clamp(2. - 2. * length(inSpark), 0., 1.);
}
