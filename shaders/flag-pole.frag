uniform vec4 uColor;

varying vec3 normal;

void main() {
    float facing = max(dot(normalize(normal), vec3(-.45, .3, .84)), 0.);
    gl_FragColor = vec4(min(uColor.rgb * (.35 + .65 * facing) + .4 * uColor.a * pow(facing, 14.), uColor.a), uColor.a);
}
