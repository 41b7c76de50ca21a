// A flag is shaped flying along x from a pole along y. A banner is the same, turned to hang.

layout(location = 0) in vec2 position;
uniform mat4 projection, view;
uniform vec2 clothSize; // away from the pole, and along it
uniform bool isBanner;

// As the camera sees a point (w = 1) or a direction (w = 0).
vec4 seen(vec3 v, float w) {
    return view * vec4(isBanner ? vec2(v.y, -v.x) : v.xy, v.z, w);
}
