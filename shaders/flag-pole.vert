// Rolls a grid of 23 rows into a rod, with a finial at each end: rows 0 to 11 and 12 to 23.

layout(location = 0) in vec2 position;
uniform mat4 projection, view;
uniform vec3 foot, top;
uniform float radius;
uniform vec2 hasFinial; // at the foot and the top

centroid out vec3 normal;

// Below the ball: a neck, and the cap that carries the halyard. Each is a radius, a depth from the tip and a slope.
const vec3 COLLAR[4] = vec3[](vec3(.6, 4.4, 0), vec3(1.6, 4.8, 1.5), vec3(1.6, 5.3, -.5), vec3(1, 5.6, 0));

void main() {
    int end = int(position.y > .5), row = int(23. * min(position.y, 1. - position.y) + .5);
    float angle = .4 * float(row), outward = float(2 * end - 1);
    vec3 ring = row < 8 ? vec3(2. * sin(angle), 2. - 2. * cos(angle), cos(angle) / (sin(angle) + .01)) : COLLAR[row & 3];
    if (hasFinial[end] == 0.) ring = vec3(row > 0, 0, 0);

    vec2 around = vec2(sin(6.2832 * position.x), cos(6.2832 * position.x));
    normal = mat3(view) * normalize(vec3(around, outward * ring.z).xzy);
    gl_Position = projection * view * vec4((end > 0 ? top : foot) + radius * vec3(around * ring.x, -outward * ring.y).xzy, 1);
}
