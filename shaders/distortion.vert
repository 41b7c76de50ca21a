layout(location = 0) in vec2 position;
uniform vec2 heading;
uniform float progress, roughness;

out vec2 fromCentre, inMap;
out float lead; // the change before the map holds it back

void main() {
    gl_Position = vec4(2. * position - 1., 0, 1);
    fromCentre = vec2(position.x - .5, .5 - position.y);

    // Along and across the heading, from -0.5 to 0.5 at any angle.
    vec2 turned = fromCentre * mat2(heading, -heading.y, heading.x) / (abs(heading.x) + abs(heading.y));
    turned.x += .5;
    inMap = turned * (1. - .8 * progress) + vec2(0, .5);
    lead = (1.2 + roughness) * progress - .2 * turned.x;
}
