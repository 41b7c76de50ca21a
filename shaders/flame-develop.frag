// Turns the light that the slices added up into a picture for any page.

uniform sampler2D light;
uniform float headroom; // the light that a 1 in the texture stands for
uniform bool isTinted, isSoft;
uniform vec3 hue;
uniform float bodyBrightness, heartBrightness;

in vec2 uv;
out vec4 color;

float brightest(vec3 rgb) {
    return max(rgb.r, max(rgb.g, rgb.b));
}

void main() {
    vec3 rgb = headroom * texture(light, uv).rgb;
    float heat = brightest(rgb);
    if (isTinted) rgb = heat * hue;

    // As on film, strong light spills into the other channels, which gives the flame its white heart.
    rgb = isSoft ? 1. - exp(-3.2 * rgb - .12 * heat * heat * heat) : min(rgb, 1.);

    // The least alpha that the colour allows: the sum itself on black, and no soot on white.
    color = vec4(rgb * mix(bodyBrightness, heartBrightness, min(rgb.r, min(rgb.g, rgb.b))), brightest(rgb));
}
