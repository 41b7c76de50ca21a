// A flame of few pixels, with all of its slices added up in one draw.

// Fine noise would be smaller than its pixels.
#define FAR
#include "flame-light.glsl"
#include "flame-tone.glsl"
#include "linear.glsl"
uniform bool isLinear;
uniform int sliceCount;

in vec3 firstPlace, stride;
out vec4 color;

void main() {
    vec3 light = vec3(0), place = firstPlace;
    for (int i = 0; i < sliceCount; i++, place += stride) {
        float radius = length(acrossAt(place));
        if (abs(place.y - .5) < .5 && mayBeBright(radius - .5 * swirl * place.y, reach * place.y)) light += lightAt(place);
    }
    color = developed(light);
    if (isLinear) color = toLinear(color);
}
