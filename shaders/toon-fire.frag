#include "fire-warmth.glsl"
#include "fire-shape.glsl"
uniform sampler2D noiseTexture; // the value in red, and what that rounds off in green
uniform vec2 scrolls, scrollWeights; // of the noise now, and one loop earlier
uniform float scale, phase;
uniform vec4 colors[3];

in vec2 place, source, tongue, inNoise;
in float parting, curl;
in vec3 levels;
out vec4 color;

float noiseAt(vec2 at) {
    return dot(texture(noiseTexture, at).rg, vec2(1, 1. / 255.));
}

float noise(vec2 at) {
    float value = noiseAt(at);
#ifdef LOOPS
    const float middle = .6;
    value = middle + dot(scrollWeights, vec2(value, noiseAt(at + vec2(0, scrolls.y - scrolls.x))) - middle);
#endif
    // Where there is no heat, even the darkest noise must stay unlit, or it would leave specks.
    return max(value, .03);
}

// How much of this pixel has each field above 0.
vec3 covered(vec3 field) {
    vec3 across = dFdx(field), up = dFdy(field);
    return clamp(.5 + field * inversesqrt(across * across + up * up + 1e-8), 0., 1.);
}

vec4 paint(vec3 bands) {
    return colors[0] * (bands.x - bands.y) + colors[1] * (bands.y - bands.z) + colors[2] * bands.z;
}

#ifdef STRETCHED
void main() {
    color = paint(covered(levels - noise(inNoise)));
}
#else
void main() {
    Warmth warmth = warmthAt(source);
    float risen = clamp(1. - warmth.heat, 0., 1.);
    float x = source.x + curl * risen - lean * risen * risen;
    float heat = warmth.heat - .55 * parting;
    if (fuel == spot) {
        // A drop, round below its heart. Its tongues lean in.
        float below = min(source.y - .28, 0.) / .27;
        heat = 1. - max(risen, .2 + .28 * risen) - .55 * parting - 5.6 * x * x - .78 * below * below;
        x *= 1.2 + .5 * risen;
    }

    // A tongue has a cusp along its middle and so a pointed tip, and the valleys between them are round. The inner
    // bands have tongues of their own, a little to one side.
    float along = 9.5 * x / scale + tongue.x * (fuel == spot ? .45 : 1.);
    vec3 ridges = abs(sin(along + vec3(0, .2, -.3) * sin(phase + 2. * x))) * (vec3(.06, .13, .2) + .48 * risen);
    if (fuel == spot) ridges *= smoothstep(.12, .45, risen);
    // A wave runs up each one. It draws the tip out, and then leaves with it, as a wisp that shrinks while it rises.
    float wave = sin(10. * source.y / sqrt(scale) - 3. * phase + .7 * along + 2. * tongue.y);
    float bite = noise(vec2(x / (2.4 * scale), 0) + inNoise) - .5;
    float body = heat - risen * (.16 * risen * (1.2 - wave) + .2 * tongue.y + .1 * bite);
    float wisp = .2 * (wave - 1.) + min(1.7 * heat - .12, .27);

    vec3 bands = covered(vec3(max(body, wisp), body, body) - ridges - vec3(.02, .2, .42) - risen * vec3(0, .14, .3));
    if (fuel == shaped) {
        // The shape lies on the outer colour, which keeps letters legible.
        vec3 beside = covered(vec3(warmthAt(place).nearness - .2));
        bands = vec3(max(bands.x, beside.x), bands.yz * (1. - beside.yz));
    }
    bands.y = min(bands.x, bands.y);
    bands.z = min(bands.y, bands.z);
    color = paint(bands);
    if (fuel == shaped && isShapeShown) color = mix(color, colors[2], solid(place));
}
#endif
