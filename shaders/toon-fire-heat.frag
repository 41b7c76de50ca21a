// Draws, once for a mask, how much heat rises to each place from the opaque parts below it.

#include "toon-fire-mask.glsl"
uniform vec2 areaCorner, areaSize;

in vec2 uv;
out vec4 color;

void main() {
    // A soft maximum over a cone below this place, so that the field has no streaks or corners.
    float sum = 0.;
    for (float i = 0.; i < 96.; i++) {
        float distance = i / 95., below = 1.14 * distance - .14;
        float aside = (fract(i * .618) - .5) * (.2 + .12 * distance);
        float heat = 1. - max(below, -4. * below) - 9. * aside * aside;
        sum += solid(areaCorner + uv * areaSize - vec2(aside, below)) * pow(max(heat, 0.), 3.);
    }
    color = vec4(pow(sum / 17., .3));
}
