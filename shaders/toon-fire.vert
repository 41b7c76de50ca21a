attribute vec3 position;
uniform vec4 extent; // the box (xy) and a pixel, in flame heights

varying vec2 uv; // in the box, from the bottom left
varying vec2 place; // in flame heights, from the middle of the bottom edge

void main() {
    uv = position.xy;
    place = (uv - vec2(.5, 0)) * extent.xy;
    gl_Position = vec4(2. * uv - 1., 0, 1);
}
