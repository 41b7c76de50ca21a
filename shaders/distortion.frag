// From a place in the box to one in a picture's texture.
struct Placement {
    vec2 scale, offset;
};

uniform sampler2D map, first, second;
uniform Placement firstPlacement, secondPlacement;
uniform vec2 heading;
uniform float progress, strength, roughness;
uniform bool onlyFades;

in vec2 fromCentre, inMap;
in float lead;
out vec4 color;

vec4 picture(sampler2D pixels, Placement placement, float slide, float swell) {
    vec2 inBox = .5 + fromCentre + strength * (heading * slide - fromCentre * swell);
    return texture(pixels, inBox * placement.scale + placement.offset);
}

void main() {
    float t = clamp(lead - roughness * texture(map, inMap).r, 0., 1.);

    // Quartic in and out, by multiplying: pow() of a negative number is undefined.
    float tail = min(t, 1. - t);
    tail *= tail;
    tail *= 8. * tail;
    t = onlyFades ? progress : t < .5 ? tail : 1. - tail;

    // For much of a transition one picture is too faint to show, and reading it is a third of the work.
    color = vec4(0);
    if (t < .998) color = (1. - t) * picture(first, firstPlacement, -.3 * t, .2 * t);
    float left = .1 - .1 * t;
    // The sine of so small an angle, to within 0.000001.
    if (t > .002) color += t * picture(second, secondPlacement, left - left * left * left / 6., left);
}
