// Turns the light of each slab, in tiles from the nearest, into layers. Laid over the scene in that order, any
// number of them give exactly the colour of that much light, so a solid thing can hide the rest.

#include "flame-encode.glsl"
uniform sampler2D light;
uniform float headroom;
uniform int tileWidth;

out vec4 color;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec3 own = texelFetch(light, texel, 0).rgb, nearer = vec3(0);
    color = vec4(0);
    if (own == vec3(0)) return;
    for (texel.x -= tileWidth; texel.x >= 0; texel.x -= tileWidth) nearer += texelFetch(light, texel, 0).rgb;

    vec4 before = encoded(headroom * nearer), after = encoded(headroom * (nearer + own));
    float kept = min((1. - after.a) / max(1. - before.a, .001), 1.);
    color = vec4(after.rgb - kept * before.rgb, 1. - kept);
}
