uniform sampler2D picture;
uniform bool isPrinted;
uniform float linePx; // 0 for no wireframe
uniform vec4 colors[3];

in vec2 uv;
in vec4 paper, edges;
in vec3 light;
out vec4 color;

void main() {
    color = paper;
    if (isPrinted) {
        vec4 ink = texture(picture, uv);
        color = ink + (1. - ink.a) * paper;
    }
    color.rgb = min(color.rgb * light, color.a);
    // Multisampling shades points just outside a face, where the distance is below 0.
    float toEdge = max(min(edges.x, min(edges.y, edges.z)) / edges.w, 0.);
    color = mix(color, colors[2], clamp(linePx - toEdge, 0., 1.));
}
