#define STIRRED
#include "distortion-place.glsl"

out vec2 inPicture;

void main() {
    inPicture = placeVertex() * yuragiFirstPlacement.xy + yuragiFirstPlacement.zw;
}
