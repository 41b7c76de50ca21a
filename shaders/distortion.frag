#include "distortion-picture.glsl"
uniform sampler2D map, yuragiFirst, yuragiSecond;
uniform float progress, roughness, softness;
uniform bool onlyFades;

in vec4 inPictures;
in float lead;
#ifndef SMOOTH
in vec4 bends;
in vec2 inMap;
#endif
out vec4 color;

void main() {
#ifdef SMOOTH
    float t = clamp(lead, 0., 1.);
#else
    float t = clamp(lead - roughness * texture(map, inMap).r, 0., 1.);
#endif

    // From quartic in and out to quadratic, by multiplying: pow() of a negative number is undefined.
    float tail = min(t, 1. - t);
    tail *= tail;
    tail *= mix(8. * tail, 2., softness);
    t = onlyFades ? progress : t < .5 ? tail : 1. - tail;

    vec4 at = inPictures;
#ifndef SMOOTH
    at += vec2(t, 1. - t).xxyy * bends;
#endif

    // For much of a transition one picture is too faint to show, and reading it is a third of the work.
    color = vec4(0);
    if (t < .998) color = (1. - t) * picture(yuragiFirst, at.xy);
    if (t > .002) color += t * picture(yuragiSecond, at.zw);
}
