uniform sampler2D layers;

in vec2 uv;
out vec4 color;

void main() {
    color = texture(layers, uv);
}
