uniform sampler2D noiseTex;
uniform vec4 grain; // noise repeats in a flame height (xy), and a pixel in flame heights
uniform vec4 time; // the noise's scroll now and one loop earlier, and their weights
uniform vec4 colors[3];

varying vec4 place;

float read(vec2 inTile) {
    vec2 value = texture2D(noiseTex, inTile).rg;
    return value.r + value.g / 255.;
}

float noise(vec2 at) {
    vec2 inTile = vec2(at.x, 1. - at.y) * grain.xy + vec2(.5, time.x);
    float n = read(inTile);
    if (time.w > 0.) n = .6 + time.z * (n - .6) + time.w * (read(inTile + vec2(0, time.y - time.x)) - .6);
    return n;
}

// How much of a pixel each band covers. A band shows where its level is above the noise times `unrest`.
vec3 bands(vec3 level, float unrest, vec2 slope) {
    float n = noise(place.zw);
    // Where there is no heat, even the darkest noise must stay unlit, or it would leave specks.
    vec3 margin = level - unrest * max(n, .03);

    // GLSL ES 1.00 has no fwidth under WebGL 2, so near an edge the neighbours are read too.
    if (any(lessThan(abs(margin), vec3(length(slope) + 24. * length(grain.xy * grain.zw))))) {
        slope -= unrest * (vec2(noise(place.zw + vec2(grain.z, 0)), noise(place.zw + vec2(0, grain.w))) - n);
    }
    return clamp(.5 + margin * inversesqrt(dot(slope, slope) + 1e-8), 0., 1.);
}

vec4 paint(vec3 covered) {
    return colors[0] * (covered.x - covered.y) + colors[1] * (covered.y - covered.z) + colors[2] * covered.z;
}
