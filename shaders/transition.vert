// For a page's own shader, in whichever version of GLSL that is.

#include "flow.glsl"
#if __VERSION__ > 100
#define attribute in
#define varying out
#endif
attribute vec2 yuragiCorner;
varying vec2 yuragiAt;

void main() {
    gl_Position = vec4(2. * yuragiCorner - 1., 0, 1);
    yuragiAt = flowingAt(yuragiCorner).at * vec2(1, -1) + vec2(0, 1);
}
