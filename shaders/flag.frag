uniform sampler2D uTexture;
uniform vec4 uColor;

varying vec2 vUv;
varying vec4 shades;

void main() {
    // The bias keeps small print sharp; the cloth's slant would otherwise pick a blurred level.
    vec4 color = uColor * texture2D(uTexture, vUv, -.3);
    // What is cut out must not hide the folds behind it.
    if (color.a < .02) discard;
    vec2 shade = gl_FrontFacing ? shades.xy : shades.zw;
    gl_FragColor = vec4(min(mix(color.rgb, color.aaa, shade.y) * shade.x, color.a), color.a);
}
