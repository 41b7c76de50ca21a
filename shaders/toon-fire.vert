// Works out all that is smooth, on a grid, which leaves little to do for each pixel. Lengths are in flame
// heights, from the middle of the box's bottom edge.

layout(location = 0) in vec2 position;
uniform vec2 areaCorner, areaSize; // of what can burn
uniform vec2 windowCorner, windowSize; // of the surface
uniform vec2 grain; // repeats of the noise in a flame height
uniform float flicker, curlPhase;
uniform bool isCampfire, isStretched;

out vec2 place, curledPlace, inNoise;
out vec3 levels; // each band's heat
out float unrest; // how much the noise counts against it

// Two waves that run up at other speeds than the noise, so that tongues bend and never repeat.
vec2 curled(vec2 at) {
    float curl = sin(7. * at.y + 2.3 * at.x - 2. * curlPhase) + .5 * sin(13. * at.y - 7.1 * at.x - 3. * curlPhase);
    return vec2(at.x + .03 * flicker * curl * min(at.y, 1.), at.y);
}

void heat(vec2 at) {
    if (isStretched) {
        levels = smoothstep(0., .7, 1. - at.y - vec3(0, .25, .4));
        unrest = 1.;
        return;
    }

    // A campfire is a drop: round below its heart, and narrowing to a point above.
    vec2 fromHeart = at - vec2(0, .24), girth = vec2(fromHeart.x / .32, min(fromHeart.y, 0.) / .225);
    float drop = .64 - .62 * dot(girth, girth) - .52 * (fromHeart.y + length(vec2(fromHeart.y, .07)));

    // The base is calm, and the top is cold enough that no tongue is cut off.
    unrest = .05 + (isCampfire ? .6 : .75) * smoothstep(.05, .6, at.y);
    float warmth = (isCampfire ? drop : .85 - 1.25 * at.y) + .65 * unrest - .26 * smoothstep(.75, 1., at.y);
    levels = warmth - vec3(0, .1, .25) - at.y * vec3(0, .22, .5);
}

void main() {
    place = areaCorner + position * areaSize;
    gl_Position = vec4(2. * (place - windowCorner) / windowSize - 1., 0, 1);
    curledPlace = curled(place);
    inNoise = vec2(curledPlace.x, 1. - curledPlace.y) * grain + vec2(.5, 0);
    heat(curledPlace);
}
