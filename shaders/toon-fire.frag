#include "toon-fire.glsl"
uniform vec4 form; // whether it is a campfire, and whether it is the article's stretched wall

vec3 bands(vec2 at, float curl, float n) {
    float down = 1. - at.y;
    if (form.y > 0.) {
        vec3 level = smoothstep(0., .7, down - vec3(0, .25, .4));
        // Where there is no heat, even the darkest noise must stay unlit, or it would leave specks.
        return min(level - n, 50. * level - 1.);
    }

    // A campfire is a drop: round below its heart, and narrowing to a point above.
    vec2 fromHeart = vec2(at.x + 1.2 * curl, at.y - .24);
    float girth = length(vec2(fromHeart.x / .32, min(fromHeart.y, 0.) / .225));
    float heat = mix(1.25 * down - .4, .64 - .62 * girth * girth - .52 * (fromHeart.y + length(vec2(fromHeart.y, .07))), form.x);

    // The base is calm, and the top is cold enough that no tongue is cut off.
    heat += (.65 - n) * (.05 + (.75 - .15 * form.x) * smoothstep(.05, .6, at.y)) - .26 * smoothstep(.75, 1., at.y);
    return heat - vec3(0, .1, .25) - at.y * vec3(0, .22, .5);
}

void main() {
    gl_FragColor = fire();
}
