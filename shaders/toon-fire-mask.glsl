uniform sampler2D mask;
uniform vec4 placement; // scale (xy) and offset from a place in flame heights to the mask

// How opaque the mask is at a place.
float solid(vec2 place) {
    vec2 at = place * placement.xy + placement.zw, inside = step(abs(at - .5), vec2(.5));
    return inside.x * inside.y * texture2D(mask, vec2(at.x, 1. - at.y)).a;
}
