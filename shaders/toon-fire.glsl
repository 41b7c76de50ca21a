uniform sampler2D noiseTex; // the value in red, what that rounds off in green, and its slopes in blue and alpha
uniform vec4 time; // the noise's scroll now and one loop earlier, and their weights
uniform vec4 colors[3];

varying vec4 inTile; // where to read the noise (xy), and what turns its slopes into changes over a pixel

// The value, and its change over a pixel. GLSL ES 1.00 has no fwidth under WebGL 2 to find that.
vec3 read(vec2 at) {
    vec4 texel = texture2D(noiseTex, at);
    return vec3(texel.r + texel.g * (1. / 255.), (texel.ba - .502) * inTile.zw);
}

// How much of a pixel each band covers. A band shows where its level is above the noise times `unrest`.
vec3 bands(vec3 level, float unrest, vec2 slope) {
    vec3 noise = read(inTile.xy), middle = vec3(.6, 0, 0);
    if (loops) noise = middle + time.z * (noise - middle) + time.w * (read(inTile.xy + vec2(0, time.y - time.x)) - middle);
    slope -= unrest * noise.yz;
    // Where there is no heat, even the darkest noise must stay unlit, or it would leave specks.
    return clamp(.5 + (level - unrest * max(noise.x, .03)) * inversesqrt(dot(slope, slope) + 1e-8), 0., 1.);
}

vec4 paint(vec3 covered) {
    return colors[0] * (covered.x - covered.y) + colors[1] * (covered.y - covered.z) + colors[2] * covered.z;
}
