// One triangle for each spark, made from its number.

#include "fire-place.glsl"
uniform float lifePhase, wanderPhase, wanderPerLife;
uniform float flamePx;
uniform vec4 hot, cool;

out vec2 inSpark; // within 1 of its middle
out vec4 paint;

const float turn = 6.2832;

vec2 path(vec2 start, vec4 dice, float age) {
    float rise = (.6 + .35 * dice.z) * age;
    float wiggle = sin(turn * (dice.w + 1.3 * age)) + .4 * sin(turn * (dice.z + 3.1 * age));
    return start + vec2(.07 * wiggle * age + (dice.w - .5) * .35 * rise + 1.4 * lean * rise * rise, rise);
}

void main() {
    float number = float(gl_VertexID / 3) + 1., corner = float(gl_VertexID % 3) * turn / 3.;
    vec4 dice = fract(sin(number * vec4(12.99, 78.23, 37.72, 51.61)) * 437.59);
    // Some live twice as fast. Each life starts somewhere else, by where the slow wheel was at its birth.
    float pace = 1. + step(.6, dice.z), age = fract(pace * lifePhase + dice.y * 7.);
    dice.xw = .5 + .5 * sin(turn * (dice.xw * 9. + vec2(5, 7) * (wanderPhase - wanderPerLife * age / pace)));
    float along = fract(number * .618 + .1 * dice.x);
    vec2 start = fuel == spot ? vec2(.36 * dice.x - .18, .15 + .25 * dice.y)
        : fuel == wall ? vec2(areaCorner.x + areaSize.x * along, .1 + .2 * dice.y)
        : areaCorner + areaSize * vec2(along, dice.y);

    vec2 place = path(start, dice, age), heading = normalize(path(start, dice, age + .02) - place);
    place += place - stirred(place).xy;
    // Never under a pixel, where it would blink; fainter instead.
    float wanted = (.004 + .006 * dice.y * dice.y) * (1. - .4 * age) * (fuel == shaped ? 2.4 : 1.), radius = max(wanted, .8 / flamePx);
    inSpark = 2. * vec2(cos(corner), sin(corner));
    gl_Position = onSurface(place + radius * mat2(heading * (1.2 + pace), heading.y, -heading.x) * inSpark);

    float life = smoothstep(0., .12, age) * smoothstep(0., .3, 1. - age) * step(.55, warmthAt(start).heat);
    paint = mix(hot, cool, age) * life * inArea(place) * sqrt(wanted / radius);
}
