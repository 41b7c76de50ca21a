#define STIRRED
#include "distortion-picture.glsl"
uniform sampler2D yuragiFirst;

in vec2 inPicture;
out vec4 color;

void main() {
    color = picture(yuragiFirst, inPicture);
}
