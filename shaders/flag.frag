uniform sampler2D picture;
uniform vec4 dye;

in vec2 uv;
in vec2 frontShade, backShade; // brightness and sheen
out vec4 color;

void main() {
    // The bias keeps small print sharp; the cloth's slant would otherwise pick a blurred level.
    color = dye * texture(picture, uv, -.3);
    // What is cut out must not hide the folds behind it.
    if (color.a < .02) discard;
    vec2 shade = gl_FrontFacing ? frontShade : backShade;
    color.rgb = min(mix(color.rgb, color.aaa, shade.y) * shade.x, color.a);
}
