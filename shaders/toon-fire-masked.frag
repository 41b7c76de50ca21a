#include "toon-fire.glsl"
#include "toon-fire-mask.glsl"
uniform sampler2D heat;

// The mask has the inner colour and lies on the outer one, which keeps it legible.
vec3 bands(vec2 at, float curl, float n) {
    float warmth = texture2D(heat, (at + vec2(curl, 0)) / extent.xy + vec2(.5, 0)).r, margin = 1.45 * warmth - n - .08;
    return vec3(margin, min(margin - .22, 2. * (.72 - warmth)), -1);
}

void main() {
    gl_FragColor = mix(fire(), colors[2], solid(uv));
}
