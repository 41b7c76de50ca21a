uniform sampler2D picture, backPicture;
uniform vec4 dye, phases;
uniform vec2 clothSize;
uniform float light;
uniform float detail; // from 0 on a small flag to 1 on a large one
uniform float threads; // along a unit of length
uniform bool isReversed, hasBack;

in vec2 at, uv;
in vec3 frontShade, backShade; // shadow, sheen, and light that comes through
out vec4 color;

// The shadow that is too fine for the mesh, at a place from the top of the held edge.
float texturing(vec2 place, float through) {
    // Creases run out from the corners that take the strain, and wander as the cloth moves.
    float wander = sin(9. * place.x + 13. * place.y - phases.x) + sin(17. * place.x - 7. * place.y - phases.y);
    vec2 fromCorner = vec2(place.x, min(place.y, 2. * (clothSize.y - place.y))) + .04;
    float angle = atan(fromCorner.y, fromCorner.x);
    float wrinkles = sin(27. * angle + 2. * sin(11. * angle) + wander) * .06 * exp(-3.5 * length(fromCorner));
    wrinkles += sin(60. * place.x - 105. * place.y + 3. * wander) * max(wander - .2, 0.) * .02;

    // The hem is doubled, so less light comes through it, and its stitches pucker the cloth.
    vec2 toEdges = min(place, clothSize - place);
    float fromSeam = min(toEdges.x, toEdges.y) - .014, along = toEdges.x < toEdges.y ? place.y : place.x;
    float pixel = .3 / threads, hem = 1. - smoothstep(-pixel, pixel, fromSeam);
    wrinkles += sin(210. * along + 2. * sin(67. * along)) * .035 * exp(-55. * abs(fromSeam));
    float seam = max(1. - abs(fromSeam) / max(pixel, .0012), 0.) * (.1 + .05 * sin(700. * along));

    // The weave fades where a fold would crowd its threads into a moiré.
    vec2 weave = sin(6.2832 * threads * place) * (1. - smoothstep(.3, .5, threads * fwidth(place)));
    return wrinkles + hem * (.04 + .15 * through) + seam + .006 * (weave.x + weave.y) + .012 * weave.x * weave.y;
}

void main() {
    // The bias keeps small print sharp; the cloth's slant would otherwise pick a blurred level.
    color = texture(picture, uv, -.3);
    vec3 shade = gl_FrontFacing ? frontShade : backShade;
#ifdef FINE
    if (hasBack) {
        vec4 back = texture(backPicture, vec2(1. - uv.x, uv.y), -.3);
        // The front decides the shape of both sides.
        if (gl_FrontFacing == isReversed) color.rgb = back.rgb * color.a + color.rgb * (1. - back.a);
    }
    // Its ridges shine too, or dark cloth would show none.
    shade.xy += vec2(1, -.18) * detail * light * texturing(vec2(at.x, 1. - at.y) * clothSize, shade.z);
#endif
    color *= dye;
    // What is cut out must not hide the folds behind it.
    if (color.a < .02) discard;
    // Light that comes through is dyed twice, which deepens colours and leaves white warm.
    vec3 glow = shade.z / color.a * vec3(.22, .2, .165) * color.rgb * color.rgb;
    color.rgb = clamp(mix(color.rgb, color.aaa, shade.y) * (1. - shade.x) + glow, 0., color.a);
}
