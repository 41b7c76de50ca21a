#include "flag-space.glsl"
uniform vec4 uTime; // phases of the broad wave, the ripple, the flutter and the gusts
uniform vec4 uFrequency; // along and across (xy), and the amplitude
uniform vec4 air; // how far the top edge sags in radians, the wind, whether it is a sheet

varying vec2 vUv;
varying vec4 shades; // brightness and sheen of the front (xy) and the back

// `at` runs from the pole to the fly (x) and from one side to the other (y), both from 0 to 1.
vec3 surface(vec2 at) {
    vec2 rest = (at - .5) * cut.yx;
    if (air.z > 0.) {
        vec2 ripple = sin(rest * uFrequency.xy - uTime.x);
        return vec3(rest, .1 * uFrequency.z * (ripple.x + ripple.y));
    }

    // Waves start from the top of the pole, where the weight hangs, and so cross the cloth aslant.
    float along = at.x * uFrequency.x, down = (1. - at.y) * uFrequency.y * min(cut.x / cut.y, 1.);
    float breeze = air.y / (.35 + air.y), freedom = at.x * (1.5 - .5 * at.x);
    float gust = sin(uTime.w - 2. * at.x);
    float broad = .85 * along - .5 * down + .5 * gust - uTime.x;
    float ripple = 1.55 * along - 1.35 * down + .8 * sin(broad) - uTime.y;
    float flutter = 2.7 * along + .9 * down - uTime.z;
    float wave = (.078 + .014 * gust) * sin(broad) + .03 * sin(ripple) + .007 * air.y * at.x * at.x * sin(flutter);
    wave *= freedom * breeze;

    // Waves use up length, and lift and drop the edges.
    vec2 drawn = freedom * breeze * vec2(-.06 - .016 * sin(2. * broad), .03 * cos(broad) + .01 * cos(ripple));
    vec2 reach = at * cut.yx - vec2(0, cut.x) + uFrequency.z * cut.y * drawn;

    // As the wind drops, the cloth closes like a fan about its top corner, and gathers its spare width into pleats.
    float fan = atan(at.x * cut.y, (1. - at.y) * cut.x + .001) / 1.571;
    float pleat = 17. * fan * smoothstep(-.3, .5, length(reach) / cut.y) + breeze * fan * sin(uTime.x);
    float gathered = uFrequency.z * air.x * air.x * min(4. * fan, 1.);
    float turn = air.x * fan * (.7 + .3 * at.x) + .035 * gathered * cos(pleat);
    return vec3(
        reach * cos(turn) + vec2(reach.y, -reach.x) * sin(turn) + vec2(-.5, .5) * cut.yx,
        uFrequency.z * cut.y * wave + .036 * gathered * length(reach) * sin(pleat));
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
    shades.xz *= mix(1., 2. * here.z + .65, air.z);

    vUv = mix(vec2(position.x, 1. - position.y), position.yx, cut.z);
    gl_Position = projectionMatrix * seen(here, 1.);
}
