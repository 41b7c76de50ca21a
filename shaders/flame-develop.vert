#include "fire-place.glsl"
layout(location = 0) in vec2 position;

out vec2 uv, place;
out float parting;

void main() {
    place = windowCorner + position * windowSize;
    gl_Position = vec4(2. * position - 1., 0, 1);
    vec3 source = stirred(place);
    uv = (source.xy - windowCorner) / windowSize;
    parting = source.z;
}
