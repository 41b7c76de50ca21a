// The cheap fabrics, as formulas.

uniform vec4 phases; // of the broad wave, the ripple across it, the flutter at the fly, and gusts
uniform vec2 frequency; // along the cloth, and across it
uniform float amplitude, wind;
uniform float sag; // how far the top edge falls from level, in radians

vec3 surface(vec2 at) {
    vec2 reach = (at - vec2(0, 1)) * clothSize;
    if (isSheet) {
        vec2 ripple = sin((at - .5) * clothSize * frequency - phases.x);
        return vec3(reach, .1 * amplitude * (ripple.x + ripple.y));
    }

    // Waves start from the top of the pole, where the weight hangs, and so cross the cloth aslant.
    float along = at.x * frequency.x, down = (1. - at.y) * frequency.y * min(clothSize.y / clothSize.x, 1.);
    float breeze = wind / (.35 + wind), gale = wind * wind * at.x * at.x, freedom = at.x * (1.5 - .5 * at.x);
    float gust = sin(phases.w - 2. * at.x);
    float broad = .85 * along - .5 * down + .5 * gust - phases.x;
    float ripple = 1.55 * along - 1.35 * down + .8 * sin(broad) - phases.y;
    float flutter = 2.7 * along + .9 * down + sin(ripple) - phases.z;
    float wave = (.085 - .01 * gale + .014 * gust) * sin(broad) + .03 * sin(ripple) + .006 * gale * sin(flutter);
    wave *= freedom * breeze;

    // Waves use up length, and lift and drop the edges.
    vec2 drawn = vec2(-.06 - .016 * sin(2. * broad), .03 * cos(broad) + .01 * cos(ripple)) + .003 * gale * cos(flutter);
    reach += amplitude * clothSize.x * freedom * breeze * drawn;

    // As the wind drops, the cloth closes like a fan about its top corner, and gathers its spare width into pleats.
    float fan = atan(at.x * clothSize.x, (1. - at.y) * clothSize.y + .001) / 1.571;
    float pleat = 17. * fan * smoothstep(-.3, .5, length(reach) / clothSize.x) + breeze * fan * sin(phases.x);
    float gathered = amplitude * sag * sag * min(4. * fan, 1.);
    float turn = sag * fan * (.7 + .3 * at.x) + .035 * gathered * cos(pleat);
    return vec3(
        reach * cos(turn) + vec2(reach.y, -reach.x) * sin(turn),
        amplitude * clothSize.x * wave + .036 * gathered * length(reach) * sin(pleat));
}
