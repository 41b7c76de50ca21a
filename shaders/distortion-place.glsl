layout(location = 0) in vec2 position;
// The scale (xy) and the offset from a place in the box to one in a picture's texture. A page's own shader is given
// these too, so their names keep out of its way.
uniform vec4 yuragiFirstPlacement, yuragiSecondPlacement;

#ifdef STIRRED
#include "flow.glsl"
out vec2 split;
out float gleam;
#endif

// Returns the place in the box that shows here, from the top left.
vec2 placeVertex() {
    gl_Position = vec4(2. * position - 1., 0, 1);
#ifdef STIRRED
    Flowing flowing = flowingAt(position);
    split = flowing.split;
    gleam = flowing.gleam;
    return flowing.at;
#else
    return vec2(position.x, 1. - position.y);
#endif
}
