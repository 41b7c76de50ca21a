// Works out all that is smooth, on a grid, which leaves little to do for each pixel.

#include "fire-place.glsl"
layout(location = 0) in vec2 position;
uniform float scale, flicker, phase;
uniform vec2 scrolls;

out vec2 place, source; // the second is where the fire here came from, before the pointer stirred it
out float parting;
out float curl; // how far a tongue is bent here, if it has risen all the way
out vec2 tongue; // which one, in half turns, and how much lower than the tallest
out vec2 inNoise; // tongues add their own x
out vec3 levels; // of the source article's bands

void main() {
    place = areaCorner + position * areaSize;
    gl_Position = onSurface(place);
    vec3 stirring = stirred(place);
    source = stirring.xy;
    parting = stirring.z;

    // The frequencies along x share no multiple, so a wall never repeats.
    vec2 at = source / scale;
    float wave = sin(6.3 * at.y - 2. * phase + 1.9 * at.x + 1.3 * sin(1.13 * at.x));
    // A single fire bends as a whole, and any further would leave its box.
    curl = fuel == spot ? min(scale * flicker, 2.) : scale * flicker;
    curl *= .085 * wave + .03 * sin(13. * at.y - 4. * phase - 4.7 * at.x);
    tongue.x = 1.1 * sin(2.17 * at.x + 1.) + .5 * sin(4.73 * at.x + phase);
    tongue.y = .5 + .3 * sin(3.31 * at.x + phase + 2.) + .2 * sin(7.07 * at.x - 2. * phase);
#ifdef STRETCHED
    levels = smoothstep(0., .7, 1. - source.y - parting - vec3(0, .25, .4));
    bool isCold = levels.x < .02;
    float y = min(source.y, 1.);
    inNoise = vec2(source.x + .35 * curl * y - .4 * lean * y * y, 1. - source.y);
#else
    bool isCold = fuel == shaped && warmthAt(source).heat + warmthAt(place).nearness == 0.;
    inNoise = vec2(0, 1. - source.y / 2.4);
#endif
    inNoise = inNoise / scale + vec2(.5, scrolls.x);
    // Just past the far plane, so a triangle with no warm corner is never drawn. That is half of a shape's area.
    if (isCold) gl_Position.z = 1.01;
}
