#include "flame-tone.glsl"
uniform sampler2D light;
uniform float headroom; // the light that a 1 in the texture stands for

in vec2 uv;
out vec4 color;

void main() {
    color = developed(headroom * texture(light, uv).rgb);
}
