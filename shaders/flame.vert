layout(location = 0) in vec3 position;
uniform mat4 toClip;
uniform vec3 size;

out vec3 place; // x and z from -1 to 1, y from 0 to 1

void main() {
    place = position / size * vec3(2, 1, 2) + vec3(0, .5, 0);
    gl_Position = toClip * vec4(position, 1);
}
