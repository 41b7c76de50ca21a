#include "fire-area.glsl"
uniform sampler2D heat;

const int spot = 0, wall = 1, shaped = 2;
#ifdef FUEL
const int fuel = FUEL;
#else
uniform highp int fuel;
#endif

struct Warmth {
    float heat; // 1 at the fuel, and 0 where its flames end
    float nearness; // to a shape, for keeping it legible
    float glow;
};

Warmth warmthAt(vec2 place) {
    if (fuel == shaped) {
        vec3 texel = min(textureLod(heat, (place - areaCorner) / areaSize, 0.).rgb, 1.);
        return Warmth(texel.r, texel.g, texel.b);
    }
    float heat = 1. - place.y;
    if (fuel == wall) return Warmth(heat, 0., heat);
    vec2 fromHeart = vec2(place.x - lean * place.y * place.y, place.y - .33) / vec2(.62, .7);
    return Warmth(heat, 0., 1. - length(fromHeart));
}
