// Each vertex carries its whole face, for the normal and the distance to the edges while the spikes move.

#include "stir.glsl"
layout(location = 0) in vec4 here; // and in w, which of the face's corners this is
layout(location = 1) in vec3 next;
layout(location = 2) in vec3 previous;
layout(location = 3) in vec3 surface; // uv, and which paper the face has
uniform mat4 projection, view;
uniform vec2 spin; // as a cosine and a sine
uniform vec2 halfSizePx;
uniform float spikes;
uniform float reach; // of its points, in radii
uniform vec4 colors[3];

out vec2 uv;
out vec4 paper;
out vec3 light;
out vec4 edges; // the distance to each edge in pixels, times w so that it interpolates on screen

// The mesh has spikes of one radius, so a corner's length tells whether it is a tip.
vec3 seen(vec3 corner) {
    float tip = length(corner) - 1.;
    vec3 p = corner * (1. + spikes * tip) / (1. + tip);
    p = mat3(view) * vec3(spin.x * p.x + spin.y * p.z, p.y, spin.x * p.z - spin.y * p.x);

    // The corners that stand out rise towards the pointer, and least at the rim, where the box has no room.
    float standsOut = spikes < 0. ? 1. - tip : tip, facing = smoothstep(-.3, .8, p.z / reach);
    Stirring stirring = stirringAt(.5 * p.xy / reach, .3);
    float rise = standsOut * facing * min(5. * stirring.force, 1.);
    return p + rise * (.16 * p + reach * vec3(stirring.towards * .5, .45)) + view[3].xyz;
}

vec2 pixel(vec3 p) {
    return (projection * vec4(p, 1)).xy / -p.z * halfSizePx;
}

void main() {
    vec3 a = seen(here.xyz), b = seen(next), c = seen(previous);
    gl_Position = projection * vec4(a, 1);
    // A quarter turn, so that the middle of a picture faces the front.
    uv = vec2(surface.x - .25, 1. - surface.y);
    paper = mix(colors[0], colors[1], surface.z);

    // A warm key light, a cool fill from the other side, and shadow gathering between the spikes.
    vec3 normal = normalize(cross(b - a, c - a));
    float key = dot(normal, vec3(-.48, .62, .62)), fill = dot(normal, vec3(.8, -.3, .52));
    light = vec3(.64, .56, .54) + vec3(.42, .48, .47) * smoothstep(-.4, .85, key) + vec3(.12, .12, .15) * max(fill, 0.);
    light *= 1. - .3 * clamp(max(spikes, 0.) - spikes * (length(here.xyz) - 1.), 0., .7);

    vec2 opposite = pixel(c) - pixel(b), toHere = pixel(a) - pixel(b);
    float height = abs(opposite.x * toHere.y - opposite.y * toHere.x) / max(length(opposite), .001);
    edges = vec4(height * vec3(equal(here.www, vec3(0, 1, 2))), 1) * gl_Position.w;
}
