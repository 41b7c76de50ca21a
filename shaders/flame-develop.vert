attribute vec3 position;
uniform vec4 tint;

varying vec2 uv;
varying vec3 hue;

void main() {
    uv = position.xy;
    gl_Position = vec4(2. * uv - 1., 0, 1);

    // Deepened, since the tone curve will pale it again. The floor lets any hue burn to white.
    hue = tint.a * (pow(tint.rgb / max(max(tint.r, tint.g), max(tint.b, .001)) + .001, vec3(1.7)) + .03);
}
