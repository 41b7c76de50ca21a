// Shades one slice.

#include "flame-light.glsl"
uniform float coverage; // 0 adds to what is there even where the blending lays one thing over another

in vec3 place;
out vec4 color;

void main() {
    vec3 light = lightAt(place);
    color = vec4(light, coverage * max(light.r, max(light.g, light.b)));
}
