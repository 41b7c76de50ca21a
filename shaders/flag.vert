layout(location = 0) in vec2 position;
uniform mat4 projection, view;
uniform vec3 origin; // the top of the held edge
uniform float scale, light, detail;
uniform vec2 clothSize; // away from the pole, and along it
uniform bool isSheet, isBanner, isReversed;

// Each gives `surface(at)`, where `at` runs from the pole to the fly (x) and from the bottom to the top (y).
#ifdef SIMULATED
#include "flag-particles.glsl"
#else
#include "flag-waves.glsl"
#endif
#include "stir.glsl"

out vec2 at, uv;
out vec3 frontShade, backShade; // shadow, sheen, and light that comes through

vec3 seen(vec2 at) {
    vec3 here = (view * vec4(origin + scale * surface(at), 1)).xyz;
    Stirring gust = stirringAt(here.xy, .25);
    return here + min(3. * at.x, 1.) * vec3(.07 * gust.drag, .04 * gust.force * sin(22. * at.x + 9. * at.y - 5. * gust.force));
}

// Cloth that faces the camera keeps the picture's own colours. Light from the upper left does the rest.
vec3 shade(vec3 normal, float hollow) {
    float facing = dot(normal, vec3(-.52, .42, .74));
    float gloss = pow(max(dot(normal, vec3(-.42, .3, .86)), 1e-3), 16.);
    // Never quite full brightness, or white cloth would vanish on a white page.
    float shadow = .04 + .3 * (1. - smoothstep(-.2, .85, facing)) + .3 * smoothstep(0., 1.1, hollow);
    return light * vec3(shadow, .08 * gloss, 1. - smoothstep(-.5, .45, facing));
}

void main() {
    at = position;
    uv = isBanner ? at.yx : vec2(isReversed ? 1. - at.x : at.x, 1. - at.y);
    vec3 here = seen(at);
    vec3 normal = normalize(cross(seen(at + vec2(.004, 0)) - here, seen(at + vec2(0, .004)) - here) + 1e-20);

    vec2 hollow = vec2(0);
#ifdef FINE
    // Cloth that rises on either side of a fold hides the sky from it, and on the left the sun too.
    vec2 across = normalize(vec2(1.05 - at.y, at.x) * clothSize.yx) * clothSize.x / clothSize;
    for (float away = -.12; away < .13; away += .08) {
        vec3 toward = normalize(seen(clamp(at + away * across, 0., 1.)) - here + 1e-4 * cross(normal, vec3(1)));
        hollow += max(vec2(1, -1) * dot(toward, normal), 0.) * (1. - .6 * toward.x) * detail;
    }
#endif
    // Slopes are shaded as if steeper, which stands in for those shadows on a small flag.
    normal = normalize(normal * vec3(1.5, 1.5, 1));
    frontShade = shade(normal, hollow.x);
    backShade = shade(-normal, hollow.y);
#ifndef SIMULATED
    float nearness = isSheet ? 2. * surface(at).z + .65 : 1.;
    frontShade.x = 1. - nearness * (1. - frontShade.x);
    backShade.x = 1. - nearness * (1. - backShade.x);
#endif
    gl_Position = projection * vec4(here, 1);
}
