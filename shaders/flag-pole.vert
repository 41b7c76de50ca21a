// Rolls a grid of 13 rows into a rod with a knob at each end: rows 0 to 6 and 7 to 13.

#include "flag-space.glsl"
uniform float foot, top, radius;

out vec3 normal;

void main() {
    float end = step(.5, position.y), outward = 2. * end - 1.;
    // From the knob's tip to its neck, where it is as thick as the rod.
    float angle = .44 * 13. * min(position.y, 1. - position.y);
    vec2 around = vec2(sin(6.2832 * position.x), cos(6.2832 * position.x));
    vec3 fromKnob = vec3(around * sin(angle), outward * cos(angle)).xzy;
    vec3 knob = vec3(-.5 * clothSize.x - .9 * radius, mix(foot, top, end) - outward * 2.1 * radius, 0);

    // A pole has no knob at its foot.
    bool isFoot = end == 0. && !isBanner;
    vec3 offset = isFoot ? vec3(around * min(angle * 9., 1.), -2.).xzy : 2.1 * fromKnob;
    normal = seen(angle > 2.5 || isFoot ? vec3(around, 0).xzy : fromKnob, 0.).xyz;
    gl_Position = projection * seen(knob + radius * offset, 1.);
}
