attribute vec3 position;
varying vec2 uv; // from the bottom left

void main() {
    uv = position.xy;
    gl_Position = vec4(2. * uv - 1., 0, 1);
}
