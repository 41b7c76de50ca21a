// A transition of the shop's own, in the gl-transitions format: broad strokes of glaze, brushed on from the left.

uniform float strokes; // = 7.0
uniform float bristles; // = 0.12

float random(float seed) {
  return fract(sin(seed * 91.7) * 4375.85);
}

vec4 transition(vec2 uv) {
  float across = uv.y + 0.05 * sin(3.0 * uv.x);
  float delay = 0.5 * random(floor(across * strokes) + 9.0) + bristles * random(floor(across * 160.0) + 20.0);
  float front = progress * (1.7 + bristles) - delay;
  return mix(getFromColor(uv), getToColor(uv), smoothstep(0.0, 0.2, front - uv.x));
}
