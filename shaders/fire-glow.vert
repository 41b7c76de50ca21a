#include "fire-place.glsl"
layout(location = 0) in vec2 position;

out float glow;

void main() {
    vec2 place = areaCorner + position * areaSize;
    gl_Position = onSurface(place);
    glow = smoothstep(0., 1., warmthAt(place).glow) * inArea(place);
}
