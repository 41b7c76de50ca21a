#include "flag-space.glsl"
uniform vec4 uTime; // phases of the broad wave, the ripple, the flutter and the gusts
uniform vec4 uFrequency; // along and across (xy), and the amplitude
uniform vec4 air; // the way that the cloth flies (xy), the wind, whether it is a sheet

varying vec2 vUv;
varying vec4 shades; // brightness and sheen of the front (xy) and the back

// `at` runs from the pole to the fly (x) and from one side to the other (y), both from 0 to 1.
vec3 surface(vec2 at) {
    vec2 rest = (at - .5) * cut.yx;
    if (air.w > 0.) {
        vec2 ripple = sin(rest * uFrequency.xy - uTime.x);
        return vec3(rest, .1 * uFrequency.z * (ripple.x + ripple.y));
    }

    // Waves start from the top of the pole, where the weight hangs, and so cross the cloth aslant.
    float along = at.x * uFrequency.x, down = (1. - at.y) * uFrequency.y * min(cut.x / cut.y, 1.);
    float breeze = air.z / (.35 + air.z), freedom = at.x * (1.5 - .5 * at.x);
    float gust = sin(uTime.w - 2. * at.x);
    float broad = .85 * along - .5 * down + .5 * gust - uTime.x;
    float ripple = 1.55 * along - 1.35 * down + .8 * sin(broad) - uTime.y;
    float flutter = 2.7 * along + .9 * down - uTime.z;
    float wave = (.078 + .014 * gust) * sin(broad) + .03 * sin(ripple) + .007 * air.z * at.x * at.x * sin(flutter);
    wave *= freedom * breeze;

    // Cloth that sags has width to spare, and gathers it into folds that fan out from the top corner.
    float fan = at.x / (at.x + (1. - at.y) * cut.x / cut.y + .15);
    float folds = .09 * air.y * air.y * freedom * sin(19. * fan + breeze * sin(uTime.x));

    // Waves use up length, and lift and drop the edges.
    vec2 drawn = freedom * breeze * vec2(-.06 - .016 * sin(2. * broad), .03 * cos(broad) + .01 * cos(ripple));
    // It leaves the pole level, and falls away in an arc.
    vec2 arc = at.x * vec2(air.x * (1. - air.y * (1. - at.x)), air.y * (.45 + .55 * at.x));
    vec3 offset = uFrequency.z * vec3(air.x * drawn, wave + folds) + vec3(arc, 0);
    return vec3(-.5 * cut.y, rest.y, 0) + cut.y * offset;
}

// Cloth that faces the camera keeps the picture's own colours. Light from the upper left does the rest.
vec2 shade(vec3 normal) {
    float facing = dot(normal, vec3(-.52, .42, .74));
    float gloss = max(dot(normal, vec3(-.42, .3, .86)), 0.);
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    // Never quite full brightness, or white cloth would vanish on a white page.
    return vec2(1. - cut.w * (.04 + .34 * (1. - smoothstep(-.2, .85, facing))), .1 * cut.w * gloss * gloss);
}

void main() {
    vec3 here = surface(position.xy);
    vec3 normal = cross(surface(position.xy + vec2(.004, 0)) - here, surface(position.xy + vec2(0, .004)) - here);
    // Folds are shaded as if deeper, since cloth also shadows itself.
    normal = normalize(seen(normal * vec3(1.5, 1.5, 1), 0.).xyz);
    shades = vec4(shade(normal), shade(-normal));
    shades.xz *= mix(1., 2. * here.z + .65, air.w);

    vUv = mix(vec2(position.x, 1. - position.y), position.yx, cut.z);
    gl_Position = projectionMatrix * seen(here, 1.);
}
