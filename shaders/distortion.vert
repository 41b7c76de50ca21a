#include "distortion-place.glsl"
uniform vec2 heading;
uniform float progress, strength, warp, roughness, softness, sweep;

out vec4 inPictures; // the first (xy) and the second
out float lead; // how far the change has come, past 0 and 1
#ifdef SMOOTH
uniform sampler2D map;
vec4 bends;
vec2 inMap;
#else
out vec4 bends; // how far each picture moves where it is wholly changed
out vec2 inMap;
#endif

void main() {
    vec2 inBox = placeVertex(), fromCentre = inBox - .5;

    // As a whole, a picture slides less far than it swells, so its edge never shows.
    vec4 whole = vec4(-progress * (.04 * heading + .1 * fromCentre), (1. - progress) * (.04 * heading - .1 * fromCentre));
    vec4 scales = vec4(yuragiFirstPlacement.xy, yuragiSecondPlacement.xy);
    inPictures = (inBox.xyxy + strength * (1. - warp) * whole) * scales + vec4(yuragiFirstPlacement.zw, yuragiSecondPlacement.zw);
    bends = strength * warp * scales * vec4(-.3 * heading - .2 * fromCentre, .1 * (heading - fromCentre));

    // Along and across the heading, from -0.5 to 0.5 at any angle.
    vec2 turned = fromCentre * mat2(heading, -heading.y, heading.x) / (abs(heading.x) + abs(heading.y));
    turned.x += .5;
    inMap = turned * (1. - .8 * progress * (1. - .8 * softness)) + vec2(0, .5);
    // Little shows at either end of a change, so a soft one hurries through those.
    float paced = progress + min(3. * softness, 1.3) * progress * (1. - progress) * (1. - 1.5 * progress);
    lead = (1. + sweep + roughness) * paced - sweep * turned.x;
#ifdef SMOOTH
    lead -= roughness * texture(map, inMap).r;
#endif
}
