attribute vec3 position;
uniform float uTrans;
uniform vec4 flow; // heading (xy), strength, roughness

varying vec2 fromCentre;
varying vec3 lead; // where to read the map (xy), and the change before the map holds it back

void main() {
    gl_Position = vec4(2. * position.xy - 1., 0, 1);
    fromCentre = vec2(position.x - .5, .5 - position.y);

    // Along and across the heading, from -0.5 to 0.5 at any angle.
    vec2 turned = fromCentre * mat2(flow.xy, -flow.y, flow.x) / (abs(flow.x) + abs(flow.y));
    turned.x += .5;
    lead = vec3(turned * (1. - .8 * uTrans) + vec2(0, .5), (1.2 + flow.w) * uTrans - .2 * turned.x);
}
