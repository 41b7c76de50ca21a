// A flame of few pixels, with all of its slices added up in one draw.

#include "flame-light.glsl"
#include "flame-encode.glsl"
uniform int sliceCount;

in vec3 firstPlace, stride;
out vec4 color;

void main() {
    vec3 light = vec3(0), place = firstPlace;
    for (int i = 0; i < sliceCount; i++, place += stride) {
        float radius = length(vec2(place.x - lean * place.y * place.y, place.z));
        if (abs(place.y - .5) < .5 && mayBeBright(radius - .5 * swirl * place.y, place.y)) light += lightAt(place);
    }
    color = encoded(light);
}
