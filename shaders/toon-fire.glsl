// Cuts noise against three levels of heat. The file that includes this defines `bands`.

uniform sampler2D noiseTex;
uniform vec4 extent; // the box (xy) and a pixel, in flame heights
uniform vec4 grain; // noise repeats in a flame height (xy), flicker, the curl's phase
uniform vec4 time; // the noise's scroll now and one loop earlier, and their weights
uniform vec4 colors[3];

varying vec2 uv, place;

// Above 0 inside each band, for noise `n`.
vec3 bands(vec2 at, float curl, float n);

float read(vec2 at) {
    vec2 value = texture2D(noiseTex, at).rg;
    return value.r + value.g / 255.;
}

vec3 margins(vec2 at, float curl) {
    vec2 inTile = vec2(at.x + curl, 1. - at.y) * grain.xy + vec2(.5, 0);
    float n = read(inTile + vec2(0, time.x));
    if (time.w > 0.) n = .6 + time.z * (n - .6) + time.w * (read(inTile + vec2(0, time.y)) - .6);
    return bands(at, curl, n);
}

vec4 fire() {
    // Two waves that run up at other speeds than the noise, so that tongues bend and never repeat.
    float curl = sin(7. * place.y + 2.3 * place.x - 2. * grain.w) + .5 * sin(13. * place.y - 7.1 * place.x - 3. * grain.w);
    curl *= .03 * grain.z * place.y / extent.y;
    vec3 margin = margins(place, curl), inside = step(0., margin);

    // GLSL ES 1.00 has no fwidth under WebGL 2, so near an edge the neighbours are shaded too.
    if (any(lessThan(abs(margin), vec3(16. * max(extent.z, extent.w) * max(grain.x, 1.))))) {
        vec3 dx = margins(place + vec2(extent.z, 0), curl) - margin, dy = margins(place + vec2(0, extent.w), curl) - margin;
        inside = clamp(.5 + margin * inversesqrt(dx * dx + dy * dy + 1e-9), 0., 1.);
    }
    return colors[0] * (inside.x - inside.y) + colors[1] * (inside.y - inside.z) + colors[2] * inside.z;
}
