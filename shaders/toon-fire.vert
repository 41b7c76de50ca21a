// Works out all that is smooth, on a grid, which leaves little to do for each pixel.

attribute vec3 position;
uniform vec4 area, window; // the corner (xy) and size of what can burn, and of the canvas, in flame heights
uniform vec4 grain; // noise repeats in a flame height (xy), and a pixel in flame heights
uniform vec4 time;
uniform vec4 slopeScale;
uniform vec4 form; // whether it is a campfire, whether it is the article's wall, flicker, the curl's phase

varying vec4 place; // from the middle of the box's bottom edge: plain (xy), and curled
varying vec4 inTile;
varying vec4 levels; // as `heat` gives them
varying vec2 slope; // of the middle level, for each pixel

// Two waves that run up at other speeds than the noise, so that tongues bend and never repeat.
vec2 curled(vec2 at) {
    float curl = sin(7. * at.y + 2.3 * at.x - 2. * form.w) + .5 * sin(13. * at.y - 7.1 * at.x - 3. * form.w);
    return vec2(at.x + .03 * form.z * curl * min(at.y, 1.), at.y);
}

// Each band's heat (xyz), and how much the noise counts against it.
vec4 heat(vec2 at) {
    if (form.y > 0.) return vec4(smoothstep(0., .7, 1. - at.y - vec3(0, .25, .4)), 1);

    // A campfire is a drop: round below its heart, and narrowing to a point above.
    vec2 fromHeart = at - vec2(0, .24), girth = vec2(fromHeart.x / .32, min(fromHeart.y, 0.) / .225);
    float drop = .64 - .62 * dot(girth, girth) - .52 * (fromHeart.y + length(vec2(fromHeart.y, .07)));

    // The base is calm, and the top is cold enough that no tongue is cut off.
    float unrest = .05 + (.75 - .15 * form.x) * smoothstep(.05, .6, at.y);
    float warmth = mix(.85 - 1.25 * at.y, drop, form.x) + .65 * unrest - .26 * smoothstep(.75, 1., at.y);
    return vec4(warmth - vec3(0, .1, .25) - at.y * vec3(0, .22, .5), unrest);
}

void main() {
    place.xy = area.xy + position.xy * area.zw;
    gl_Position = vec4(2. * (place.xy - window.xy) / window.zw - 1., 0, 1);
    place.zw = curled(place.xy);
    inTile = vec4(vec2(place.z, 1. - place.w) * grain.xy + vec2(.5, time.x), slopeScale.xy);
    levels = heat(place.zw);
    // For noise of about the middle value.
    vec4 middling = vec4(0, 1, 0, -.6);
    slope = vec2(dot(heat(place.zw + vec2(grain.z, 0)) - levels, middling), dot(heat(place.zw + vec2(0, grain.w)) - levels, middling));
}
