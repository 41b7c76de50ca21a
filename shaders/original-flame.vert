// The flame's original method, which the benchmarks race against. No effect uses it.

layout(location = 0) in vec3 position;
uniform mat4 toClip;

out vec3 inBox;

void main() {
    inBox = position / vec3(2, 4, 2) + .5;
    gl_Position = toClip * vec4(position, 1);
}
