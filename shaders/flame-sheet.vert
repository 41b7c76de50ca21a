#include "fire-place.glsl"
layout(location = 0) in vec2 position;

out vec2 place;

void main() {
    place = areaCorner + position * areaSize;
    gl_Position = onSurface(place);
}
