// Covers a rectangle of the screen with a plane that cuts a flame's box square to the view.

layout(location = 0) in vec2 position;
uniform vec2 corner, span; // in normalised device coordinates
uniform mat4 toClip;
uniform mat3 fromScreen;
uniform float depth, wPerDepth;
uniform float logDepthScale; // 0 unless the depth buffer is logarithmic

// The point of the box that is at this vertex on screen, and this far along the view.
vec3 pointAt(float along) {
    vec4 origin = toClip[3];
    return fromScreen * vec3((corner + position * span) * (origin.w + wPerDepth * along) - origin.xy, along);
}

void placeVertex() {
    vec4 clip = toClip * vec4(pointAt(depth), 1);
    float z = logDepthScale > 0. ? log2(1. + clip.w) * logDepthScale - 1. : clip.z / clip.w;
    gl_Position = vec4(corner + position * span, z, 1);
}
