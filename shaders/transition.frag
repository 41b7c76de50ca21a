// What the gl-transitions format gives a shader, whose own code follows. There, uv is from the bottom left.

precision highp float;
precision highp int;
precision highp sampler2D;
#if __VERSION__ > 100
#define yuragiRead texture
in vec2 yuragiAt;
out vec4 yuragiColor;
#else
#define yuragiRead texture2D
#define yuragiColor gl_FragColor
varying vec2 yuragiAt;
#endif
uniform float progress, ratio;
uniform sampler2D yuragiFirst, yuragiSecond;
uniform vec4 yuragiFirstPlacement, yuragiSecondPlacement;
uniform vec2 yuragiPixels;

// A texture has its top row first.
vec4 yuragiUpright(sampler2D pixels, vec2 uv) {
    return yuragiRead(pixels, vec2(uv.x, 1. - uv.y));
}

vec4 yuragiPicture(sampler2D pixels, vec4 placement, vec2 uv) {
    vec2 edge = .5 / yuragiPixels;
    return yuragiRead(pixels, clamp(vec2(uv.x, 1. - uv.y), edge, 1. - edge) * placement.xy + placement.zw);
}

vec4 getFromColor(vec2 uv) {
    return yuragiPicture(yuragiFirst, yuragiFirstPlacement, uv);
}

vec4 getToColor(vec2 uv) {
    return yuragiPicture(yuragiSecond, yuragiSecondPlacement, uv);
}

#define texture2D yuragiUpright
#if __VERSION__ > 100
#define texture yuragiUpright
#endif
