// Every pixel of every slice of the whole box, with nine reads each. Its textures have their top row first.

uniform sampler2D noiseTexture, profile;
uniform float time, gain;

in vec3 inBox;
out vec4 color;

float noise(vec3 p) {
    float f = fract(p.z);
    vec2 hash = mod(3. * floor(p.z) + vec2(0, 3), 61.);
    hash = -p.y - mod(hash * hash, 61.);
    vec2 below = 2. * texture(noiseTexture, vec2(p.x, hash.x) / 61.).rg - 1.;
    vec2 above = 2. * texture(noiseTexture, vec2(p.x, hash.y) / 61.).rg - 1.;
    return mix(below.r + below.g * f, above.r + above.g * (f - 1.), smoothstep(0., 1., f));
}

void main() {
    vec3 p = 2. * inBox - vec3(1, time, 1);
    float turbulence = abs(noise(p)) + abs(noise(2. * p)) / 2. + abs(noise(4. * p)) / 4. + abs(noise(8. * p)) / 8.;
    float height = inBox.y + 1.3 * sqrt(max(inBox.y, 0.)) * turbulence;
    color = height > 1. ? vec4(0) : gain * texture(profile, vec2(length(p.xz), 1. - height)) * min(1., height / .1);
}
