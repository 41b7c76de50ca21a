uniform sampler2D mask;
uniform vec2 maskScale, maskOffset; // from a place in flame heights to one in the mask

// How opaque the mask is at a place.
float solid(vec2 place) {
    vec2 at = place * maskScale + maskOffset, inside = step(abs(at - .5), vec2(.5));
    return inside.x * inside.y * texture(mask, vec2(at.x, 1. - at.y)).a;
}
