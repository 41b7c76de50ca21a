#include "toon-fire.glsl"
#include "toon-fire-mask.glsl"
uniform sampler2D heat;
uniform vec4 area, grain;

varying vec4 place;

float warmth(vec2 at) {
    return texture2D(heat, (at - area.xy) / area.zw).r;
}

// The mask has the inner colour and lies on the outer one, which keeps it legible.
void main() {
    float here = warmth(place.zw);
    vec2 slope = vec2(warmth(place.zw + vec2(grain.z, 0)), warmth(place.zw + vec2(0, grain.w))) - here;
    vec3 covered = bands(1.45 * here - vec3(.08, .3, 9), 1., 1.45 * slope);
    covered.y *= clamp(.5 + (.72 - here) * inversesqrt(dot(slope, slope) + 1e-8), 0., 1.);
    gl_FragColor = mix(paint(covered), colors[2], solid(place.xy));
}
