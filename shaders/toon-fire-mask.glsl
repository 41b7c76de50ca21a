uniform sampler2D mask;
uniform vec4 placement; // scale (xy) and offset from the box to the mask

// How opaque the mask is at a place in the box.
float solid(vec2 inBox) {
    vec2 at = inBox * placement.xy + placement.zw, inside = step(abs(at - .5), vec2(.5));
    return inside.x * inside.y * texture2D(mask, vec2(at.x, 1. - at.y)).a;
}
