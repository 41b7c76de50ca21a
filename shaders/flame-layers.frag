// Turns the light of each slab, in tiles from the nearest, into layers. Laid over the scene in that order, all of
// them give exactly the colour of all the light, and a solid thing can hide the farther ones.

#include "flame-tone.glsl"
#include "linear.glsl"
uniform sampler2D light;
uniform float headroom;
uniform int tileWidth, tileCount;

out vec4 color;

// Half of a flame's light already saturates its red, so a part of it is thinned too, or nothing would show inside it.
vec4 colorOf(vec3 part, vec3 whole) {
    vec4 shown = developed(headroom * part);
#ifdef LINEAR
    shown = toLinear(shown);
#endif
    return shown * (.7 + .3 * brightest(part) / brightest(whole));
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec3 own = texelFetch(light, texel, 0).rgb, nearer = vec3(0), whole = own;
    color = vec4(0);
    if (own == vec3(0)) return;
    int tile = texel.x / tileWidth;
    for (int i = 0; i < tileCount; i++) {
        if (i == tile) continue;
        vec3 other = texelFetch(light, texel + ivec2((i - tile) * tileWidth, 0), 0).rgb;
        whole += other;
        if (i < tile) nearer += other;
    }

    vec4 before = colorOf(nearer, whole), after = colorOf(nearer + own, whole);
    float kept = min((1. - after.a) / max(1. - before.a, .001), 1.);
    color = vec4(after.rgb - kept * before.rgb, 1. - kept);
}
