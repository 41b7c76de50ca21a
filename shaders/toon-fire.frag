#include "toon-fire.glsl"

varying vec4 levels;
varying vec2 slope;

void main() {
    gl_FragColor = paint(bands(levels.xyz, levels.w, slope));
}
