// Simulated cloth, as a smooth surface through its particles.

uniform sampler2D particles; // row by row from the top

// A quadratic B-spline, which rounds a fold that is only a cell wide.
vec3 surface(vec2 at) {
    vec2 cells = vec2(textureSize(particles, 0) - 1), place = vec2(at.x, 1. - at.y) * cells;
    vec2 nearest = round(place), past = place - nearest;
    mat3x2 weights = mat3x2(.5 * (.5 - past) * (.5 - past), .75 - past * past, .5 * (.5 + past) * (.5 + past));
    vec3 sum = vec3(0);
    for (int i = 0; i < 9; i++) {
        ivec2 particle = ivec2(clamp(nearest + vec2(i % 3, i / 3) - 1., vec2(0), cells));
        sum += weights[i % 3].x * weights[i / 3].y * texelFetch(particles, particle, 0).xyz;
    }
    return sum;
}
