// For a vertex shader that draws a part of a fire.

#include "fire-warmth.glsl"
#include "stir.glsl"
uniform vec2 windowCorner, windowSize; // of the surface

vec4 onSurface(vec2 place) {
    return vec4(2. * (place - windowCorner) / windowSize - 1., 0, 1);
}

// Where the fire that the pointer has brought to this place came from (xy), and how much it has parted there (z).
vec3 stirred(vec2 place) {
    if (puffCount == 0) return vec3(place, 0);
    Stirring stirring = stirringAt(place, fuel == spot ? .17 : .34);
    // What burns stays where it is.
    float freedom = 1. - smoothstep(.6, 1., warmthAt(place).heat);
    vec2 carried = (.8 * stirring.drag - stirring.towards * stirring.force) / (1. + 2. * stirring.force);
    return vec3(place - carried * freedom, (1. - exp(-3.5 * stirring.force)) * (.4 + .6 * freedom));
}

// 0 at the edges of the area, so that nothing is cut off there. A wall runs on past its sides and its bottom.
float inArea(vec2 place) {
    vec2 before = place - areaCorner, after = areaSize - before;
    vec2 room = fuel == wall ? vec2(1, after.y) : min(before, after);
    room = smoothstep(0., .22, room);
    return room.x * room.y;
}
