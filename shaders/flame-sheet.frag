// Flames along a wall or a shape: a few layers of the same light as a single flame has, each from its own depth in
// the noise and its own radius in the profile.

#define SHEET
#include "flame-light.glsl"
#include "fire-warmth.glsl"

in vec2 place;
out vec4 color;

void main() {
    Warmth warmth = warmthAt(place);
    color = vec4(0);
    if (warmth.heat <= .02) return;

    float risen = 1. - warmth.heat;
    vec2 inNoise = vec2((place.x - lean * risen * risen) * 3.2 * detail, 1.25 * place.y);
    for (float layer = 0.; layer < 4.; layer++) {
        // The depth changes along the way, so that the noise never comes round again.
        float depth = 7.3 * layer + .09 * inNoise.x;
        color.rgb += lightOf(vec3(inNoise.x + 17. * layer, inNoise.y, depth), vec2(0, .1 + .11 * layer), .27 + .73 * risen);
    }
}
