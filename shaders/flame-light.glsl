// The light that a flame gives at a point.

uniform sampler2D noiseTexture, profile;
uniform vec2 scrolls, scrollWeights; // of the noise now, and one loop earlier
uniform vec3 bright; // the profile is faint past this radius, height, or height + radius / 2
uniform vec3 lit; // and dark past these
uniform float turbulence, detail, gain;
#ifdef PLAIN
const float swirl = 0., anchor = 0., reach = 1.;
#else
uniform float swirl, anchor, reach;
#endif
uniform mat3 bend; // the control points of a curve from the base, in radii

const float modulus = 61., averageNoise = .25;

// Olano's 3D noise from a 2D texture: each layer of z reads it at a hashed offset. xy is in repeats.
float noise(vec2 xy, float z) {
    float layer = floor(z), f = z - layer;
    vec2 hash = 3. * layer + vec2(0, 3);
    // The hash is a square modulo 61, and the texture's repeat takes the modulus for free.
    hash = xy.y - hash * hash * (1. / modulus);
    vec2 below = texture(noiseTexture, vec2(xy.x, hash.x)).rg - .5;
    vec2 above = texture(noiseTexture, vec2(xy.x, hash.y)).rg - .5;
    return 2. * mix(below.r + below.g * f, above.r + above.g * (f - 1.), f * f * (3. - 2. * f));
}

float octave(vec3 p, float frequency) {
    float value = noise(vec2(p.x, p.y + scrolls.x) * frequency, p.z * frequency);
#ifdef LOOPS
    value = dot(scrollWeights, vec2(value, noise(vec2(p.x, p.y + scrolls.y) * frequency, p.z * frequency)));
#endif
    return value;
}

bool mayBeBright(float radius, float height) {
    return all(lessThan(vec3(radius, height, height + .5 * radius), bright));
}

// `inNoise` is in cells, `across` is from the flame's axis in radii, and y is from its base (0) to its top (1).
vec3 lightOf(vec3 inNoise, vec2 across, float y) {
    float lift = turbulence * sqrt(y) * mix(1., smoothstep(-.05, .4, y), anchor), sway = swirl * y, cubed = y * y * y;
    // Pictures are stored top row first, so y runs backwards.
    vec3 p = inNoise * vec3(1. / modulus, -1. / modulus, 1);

    // Each octave only raises the height. Once that is past the bright part, the rest take their average.
    float broad = octave(p, 1.), medium = 0., rest = .875 * averageNoise;
    float height = mix(cubed * cubed, y, reach) + lift * abs(broad);
    if (mayBeBright(length(across) - sway, height)) {
        medium = octave(p, 2.);
        height += lift * abs(medium) / 2.;
        rest = .375 * averageNoise;
    }
    float radius = length(across + sway * vec2(broad + medium / 2., medium - broad / 2.));
#if defined SHEET
    if (mayBeBright(radius, height)) rest = abs(octave(p, 4.)) / 4.;
#elif !defined FAR
    if (mayBeBright(radius, height)) rest = abs(octave(p, 4.)) / 4. + abs(octave(p, 8.)) / 8.;
#endif
    height += lift * rest;

    if (any(greaterThan(vec3(radius, height, height + .5 * radius), lit))) return vec3(0);

    // A profile's last column reaches to the corners of the box, and no farther when swirl widens that.
    float inside = step(height, 1.) * step(radius, 1.42);
#ifdef SHEET
    // It has too few layers for their edges to blend, so each fades out.
    inside *= (1. - smoothstep(.7, .95, height)) * (1.5 - height);
#endif
    return texture(profile, vec2(radius, 1. - height)).rgb * (gain * min(1., height / .1) * inside);
}

// From the bent axis, for a place in the flame's box: x and z from -1 to 1, and y from 0 to 1.
vec2 acrossAt(vec3 place) {
#ifndef STRAIGHT
    float y = place.y, below = 1. - y;
    place -= bend * (y * vec3(3. * below * below, 3. * below * y, y * y));
#endif
    return place.xz;
}

vec3 lightAt(vec3 place) {
    vec2 across = acrossAt(place);
    float y = max(place.y, 0.);
    return lightOf(vec3(across.x * detail, 2. * y, across.y * detail), across, y);
}
