uniform sampler2D uDisp, uTexture0, uTexture1;
uniform vec4 placements[2]; // scale (xy) and offset from the box to each texture
uniform vec4 flow; // heading (xy), strength, roughness
uniform float uTrans;
uniform float motion; // 0 for a plain fade

varying vec2 fromCentre;
varying vec3 lead;

vec4 picture(sampler2D pixels, vec4 placement, float slide, float swell) {
    vec2 inBox = .5 + fromCentre + flow.z * (flow.xy * slide - fromCentre * swell);
    return texture2D(pixels, inBox * placement.xy + placement.zw);
}

void main() {
    float t = clamp(lead.z - flow.w * texture2D(uDisp, lead.xy).r, 0., 1.);

    // Quartic in and out, by multiplying: pow() of a negative number is undefined.
    float tail = min(t, 1. - t);
    tail *= tail;
    tail *= 8. * tail;
    t = mix(uTrans, t < .5 ? tail : 1. - tail, motion);

    // For much of a transition one picture is too faint to show, and reading it is a third of the work.
    vec4 color = vec4(0);
    if (t < .998) color = (1. - t) * picture(uTexture0, placements[0], -.3 * t, .2 * t);
    float left = .1 - .1 * t;
    // The sine of so small an angle, to within 0.000001.
    if (t > .002) color += t * picture(uTexture1, placements[1], left - left * left * left / 6., left);
    gl_FragColor = color;
}
