// Draws, once for a shape, what it does to the air around it: see `Warmth`.

#include "fire-area.glsl"
#include "fire-shape.glsl"

in vec2 uv;
out vec4 color;

void main() {
    vec2 place = areaCorner + uv * areaSize;
    vec3 sum = vec3(0);
    for (float i = 0.; i < 96.; i++) {
        // A soft maximum over a cone below this place, so that the field has no streaks or corners.
        float share = i / 95., below = 1.1 * share - .1, aside = (fract(i * .618) - .5) * (.2 + .14 * share);
        float heat = max(1. - max(below, -5. * below) - 9. * aside * aside, 0.);
        sum.r += solid(place - vec2(aside + lean * below * below, below)) * heat * heat * heat;
        // Two discs, one for nearness and one for the glow of its flames.
        vec2 spoke = share * vec2(cos(2.4 * i), sin(2.4 * i));
        sum.gb += vec2(solid(place + .11 * spoke), solid(place + vec2(.55, .75) * spoke - vec2(0, .33)) * (1. - share));
    }
    color = vec4(pow(min(sum.r / 15., 1.), .3), sum.g / 30., sqrt(sum.b / 40.), 1);
}
