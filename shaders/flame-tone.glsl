// Turns a sum of light into a premultiplied colour for any background.

uniform bool isTinted, isSoft;
uniform vec3 hue;
uniform float bodyBrightness, heartBrightness;

float brightest(vec3 rgb) {
    return max(rgb.r, max(rgb.g, rgb.b));
}

vec4 developed(vec3 rgb) {
    float heat = brightest(rgb);
    if (isTinted) rgb = heat * hue;
    // Faint light leans to amber, since faint red would be pink on a light page.
    else if (isSoft) rgb.g += .25 * rgb.r / (1. + 16. * heat * heat);

    // As on film, strong light spills into the other channels, which gives the flame its white heart.
    rgb = isSoft ? 1. - exp(-3.2 * rgb - .12 * heat * heat * heat) : min(rgb, 1.);

    // The least alpha that the colour allows: the sum itself on black, and no soot on white.
    return vec4(rgb * mix(bodyBrightness, heartBrightness, min(rgb.r, min(rgb.g, rgb.b))), brightest(rgb));
}
