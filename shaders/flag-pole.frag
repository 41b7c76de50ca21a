uniform vec4 paint;

centroid in vec3 normal; // or the slivers at its edges would sparkle
out vec4 color;

void main() {
    float facing = max(dot(normalize(normal), vec3(-.45, .3, .84)), 0.);
    color = vec4(min(paint.rgb * (.35 + .65 * facing) + .4 * paint.a * pow(facing, 14.), paint.a), paint.a);
}
