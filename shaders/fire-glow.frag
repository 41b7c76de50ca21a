uniform vec4 glowColor;

in float glow;
out vec4 color;

void main() {
    // A level of grain, or so slow a slope would show its steps.
    float grain = fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) - .5;
    color = glowColor * max(glow + grain * min(glow, .02), 0.);
}
