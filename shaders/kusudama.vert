attribute mat4 position; // the face's corners, this one first; then uv, this corner's number, and the paper
uniform mat4 projectionMatrix, modelViewMatrix;
uniform vec4 pose; // the spin's cosine and sine, the spikes, whether it is printed
uniform vec4 screen; // half the picture's size in pixels (xy), whether there is a wireframe, its width
uniform vec4 colors[3];

varying vec2 uv;
varying vec4 paper;
varying vec4 edges; // the distance to each edge in pixels, times w so that it interpolates on screen

// The mesh has spikes of one radius, so a corner's length tells whether it is a tip.
vec3 seen(vec4 corner) {
    float reach = length(corner);
    vec3 p = corner.xyz * (1. + pose.z * (reach - 1.)) / reach;
    return (modelViewMatrix * vec4(pose.x * p.x + pose.y * p.z, p.y, pose.x * p.z - pose.y * p.x, 1)).xyz;
}

vec2 pixel(vec3 p) {
    return (projectionMatrix * vec4(p, 1)).xy / -p.z * screen.xy;
}

void main() {
    vec3 a = seen(position[0]), b = seen(position[1]), c = seen(position[2]);
    gl_Position = projectionMatrix * vec4(a, 1);
    uv = vec2(position[3].x, 1. - position[3].y);

    // A warm key light, a cool fill from the other side, and shadow gathering between the spikes.
    vec3 normal = normalize(cross(b - a, c - a));
    float key = dot(normal, vec3(-.48, .62, .62)), fill = dot(normal, vec3(.8, -.3, .52));
    vec3 light = vec3(.64, .56, .54) + vec3(.42, .48, .47) * smoothstep(-.4, .85, key) + vec3(.12, .12, .15) * max(fill, 0.);
    light *= 1. - .3 * clamp(max(pose.z, 0.) - pose.z * (length(position[0]) - 1.), 0., .7);
    paper = mix(mix(colors[0], colors[1], position[3].w), vec4(1), pose.w) * vec4(light, 1);

    vec2 opposite = pixel(c) - pixel(b), toHere = pixel(a) - pixel(b);
    float height = abs(opposite.x * toHere.y - opposite.y * toHere.x) / max(length(opposite), .001);
    edges = vec4(height * vec3(equal(position[3].zzz, vec3(0, 1, 2))), 1) * gl_Position.w;
}
