// Reads a picture, with the colours and the light that the pointer's trail gives it.

#ifdef STIRRED
in vec2 split;
in float gleam;

vec4 picture(sampler2D pixels, vec2 at) {
    vec4 color = texture(pixels, at);
    if (split != vec2(0)) color.rb = min(vec2(textureLod(pixels, at - split, 0.).r, textureLod(pixels, at + split, 0.).b), color.a);
    return vec4(clamp(color.rgb + gleam * color.a, 0., color.a), color.a);
}
#else
#define picture texture
#endif
