#include "flame-plane.glsl"
uniform vec3 size;
uniform float firstDepth, spacing;

out vec3 firstPlace, stride;

void main() {
    placeVertex();
    vec3 toPlace = vec3(2, 1, 2) / size, first = pointAt(firstDepth);
    firstPlace = first * toPlace + vec3(0, .5, 0);
    stride = (pointAt(firstDepth + spacing) - first) * toPlace;
}
