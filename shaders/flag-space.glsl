// A flag is shaped flying along x from a pole along y. A banner is the same, turned to hang.

attribute vec3 position;
uniform mat4 projectionMatrix, modelViewMatrix;
uniform vec4 cut; // the cloth's size along the pole and away from it, whether it is a banner, the light

// As the camera sees a point (w = 1) or a direction (w = 0).
vec4 seen(vec3 v, float w) {
    return modelViewMatrix * vec4(mix(v.xy, vec2(v.y, -v.x), cut.z), v.z, w);
}
