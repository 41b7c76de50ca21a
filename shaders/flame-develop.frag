// Turns the light that the slices added up into a picture for any page.

uniform sampler2D light;
uniform float isTinted, isSoft;

varying vec2 uv;
varying vec3 hue;

float brightest(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

void main() {
    vec3 color = texture2D(light, uv).rgb;
    float heat = brightest(color);
    color = mix(color, heat * hue, isTinted);

    // As on film, strong light spills into the other channels, which gives the flame its white heart.
    color = mix(min(color, 1.), 1. - exp(-3.2 * color - .12 * heat * heat * heat), isSoft);

    // The least alpha that the colour allows: the sum itself on black, and no soot on white.
    gl_FragColor = vec4(color, brightest(color));
}
