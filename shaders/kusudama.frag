uniform sampler2D print;
uniform vec4 pose, screen;
uniform vec4 colors[3];

varying vec2 uv;
varying vec4 paper, edges;

void main() {
    vec4 color = paper;
    if (pose.w > 0.) color *= texture2D(print, uv);
    float toEdge = min(edges.x, min(edges.y, edges.z)) / edges.w;
    float line = screen.z * clamp(screen.w - toEdge, 0., 1.);
    gl_FragColor = mix(min(color, color.a), colors[2], line);
}
