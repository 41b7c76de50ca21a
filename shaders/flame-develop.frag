#include "flame-tone.glsl"
uniform sampler2D light;
uniform float headroom; // the light that a 1 in the texture stands for

in vec2 uv;
out vec4 color;

#ifdef PLACED
#include "fire-warmth.glsl"
#include "fire-shape.glsl"

in vec2 place;
in float parting;

void main() {
    vec3 sum = headroom * texture(light, uv).rgb * (1. - parting) * (1. - parting);
    if (fuel == shaped) {
        // Dim beside the shape, which keeps letters of any colour legible.
        sum *= 1. - .8 * smoothstep(0., .8, warmthAt(place).nearness);
        float shown = isShapeShown ? solid(place) : 0.;
        sum = mix(sum, vec3(2, .75, .1), shown * shown);
    }
    color = developed(sum);
}
#else
void main() {
    color = developed(headroom * texture(light, uv).rgb);
}
#endif
