uniform sampler2D noiseTexture; // the value in red, and what that rounds off in green
uniform vec2 scrolls, scrollWeights; // of the noise now, and one loop earlier
uniform vec4 colors[3];

in vec2 place, curledPlace, inNoise;
in vec3 levels;
in float unrest;
out vec4 color;

float noiseAt(vec2 at) {
    return dot(texture(noiseTexture, at).rg, vec2(1, 1. / 255.));
}

float noise() {
    float value = noiseAt(inNoise + vec2(0, scrolls.x));
#ifdef LOOPS
    const float middle = .6;
    value = middle + dot(scrollWeights, vec2(value, noiseAt(inNoise + vec2(0, scrolls.y))) - middle);
#endif
    // Where there is no heat, even the darkest noise must stay unlit, or it would leave specks.
    return max(value, .03);
}

// How much of this pixel has a field above 0, given a field with about the same slope.
vec3 covered(vec3 field, float like) {
    vec2 slope = vec2(dFdx(like), dFdy(like));
    return clamp(.5 + field * inversesqrt(dot(slope, slope) + 1e-8), 0., 1.);
}

vec4 paint(vec3 bands) {
    return colors[0] * (bands.x - bands.y) + colors[1] * (bands.y - bands.z) + colors[2] * bands.z;
}

#ifdef MASKED
#include "toon-fire-mask.glsl"
uniform sampler2D heat;
uniform vec2 areaCorner, areaSize;

// The mask has the inner colour and lies on the outer one, which keeps it legible.
void main() {
    float warmth = texture(heat, (curledPlace - areaCorner) / areaSize).r;
    vec3 field = 1.45 * warmth - vec3(.08, .3, 9) - noise();
    vec3 bands = covered(field, field.y);
    bands.y *= covered(vec3(.72 - warmth), warmth).x;
    color = mix(paint(bands), colors[2], solid(place));
}
#else
void main() {
    vec3 field = levels - unrest * noise();
    color = paint(covered(field, field.y));
}
#endif
