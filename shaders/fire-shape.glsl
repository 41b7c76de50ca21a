uniform sampler2D shape;
uniform vec2 shapeCorner, shapeSize;
uniform bool isShapeShown;

// How opaque the shape that burns is at a place.
float solid(vec2 place) {
    vec2 at = (place - shapeCorner) / shapeSize, inside = step(abs(at - .5), vec2(.5));
    return inside.x * inside.y * texture(shape, vec2(at.x, 1. - at.y)).a;
}
