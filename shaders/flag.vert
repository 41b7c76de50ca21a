#include "flag-space.glsl"
uniform float broadPhase, ripplePhase, flutterPhase, gustPhase;
uniform vec2 frequency; // along the cloth, and across it
uniform float amplitude, wind, light;
uniform float sag; // how far the top edge falls from level, in radians
uniform bool isSheet;

out vec2 uv;
out vec2 frontShade, backShade; // brightness and sheen

// `at` runs from the pole to the fly (x) and from one side to the other (y), both from 0 to 1.
vec3 surface(vec2 at) {
    vec2 rest = (at - .5) * clothSize;
    if (isSheet) {
        vec2 ripple = sin(rest * frequency - broadPhase);
        return vec3(rest, .1 * amplitude * (ripple.x + ripple.y));
    }

    // Waves start from the top of the pole, where the weight hangs, and so cross the cloth aslant.
    float along = at.x * frequency.x, down = (1. - at.y) * frequency.y * min(clothSize.y / clothSize.x, 1.);
    float breeze = wind / (.35 + wind), freedom = at.x * (1.5 - .5 * at.x);
    float gust = sin(gustPhase - 2. * at.x);
    float broad = .85 * along - .5 * down + .5 * gust - broadPhase;
    float ripple = 1.55 * along - 1.35 * down + .8 * sin(broad) - ripplePhase;
    float flutter = 2.7 * along + .9 * down - flutterPhase;
    float wave = (.078 + .014 * gust) * sin(broad) + .03 * sin(ripple) + .007 * wind * at.x * at.x * sin(flutter);
    wave *= freedom * breeze;

    // Waves use up length, and lift and drop the edges.
    vec2 drawn = freedom * breeze * vec2(-.06 - .016 * sin(2. * broad), .03 * cos(broad) + .01 * cos(ripple));
    vec2 reach = at * clothSize - vec2(0, clothSize.y) + amplitude * clothSize.x * drawn;

    // As the wind drops, the cloth closes like a fan about its top corner, and gathers its spare width into pleats.
    float fan = atan(at.x * clothSize.x, (1. - at.y) * clothSize.y + .001) / 1.571;
    float pleat = 17. * fan * smoothstep(-.3, .5, length(reach) / clothSize.x) + breeze * fan * sin(broadPhase);
    float gathered = amplitude * sag * sag * min(4. * fan, 1.);
    float turn = sag * fan * (.7 + .3 * at.x) + .035 * gathered * cos(pleat);
    return vec3(
        reach * cos(turn) + vec2(reach.y, -reach.x) * sin(turn) + vec2(-.5, .5) * clothSize,
        amplitude * clothSize.x * wave + .036 * gathered * length(reach) * sin(pleat));
}

// Cloth that faces the camera keeps the picture's own colours. Light from the upper left does the rest.
vec2 shade(vec3 normal) {
    float facing = dot(normal, vec3(-.52, .42, .74));
    float gloss = max(dot(normal, vec3(-.42, .3, .86)), 0.);
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    // Never quite full brightness, or white cloth would vanish on a white page.
    return vec2(1. - light * (.04 + .34 * (1. - smoothstep(-.2, .85, facing))), .1 * light * gloss * gloss);
}

void main() {
    vec3 here = surface(position);
    vec3 normal = cross(surface(position + vec2(.004, 0)) - here, surface(position + vec2(0, .004)) - here);
    // Folds are shaded as if deeper, since cloth also shadows itself.
    normal = normalize(seen(normal * vec3(1.5, 1.5, 1), 0.).xyz);
    vec2 nearness = vec2(isSheet ? 2. * here.z + .65 : 1., 1);
    frontShade = shade(normal) * nearness;
    backShade = shade(-normal) * nearness;

    uv = isBanner ? position.yx : vec2(position.x, 1. - position.y);
    gl_Position = projection * seen(here, 1.);
}
