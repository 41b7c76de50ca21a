#include "flame-plane.glsl"
uniform vec2 tileCorner, tileSpan;

out vec2 uv;

void main() {
    placeVertex();
    uv = tileCorner + position * tileSpan;
}
