#include "flame-tone.glsl"
uniform bool isLinear;

// As `developed`, in the colour space of another program's target.
vec4 encoded(vec3 light) {
    vec4 color = developed(light);
    if (!isLinear) return color;
    vec4 curved = pow((color + .055) / 1.055, vec4(2.4));
    return mix(curved, color / 12.92, lessThan(color, vec4(.04045)));
}
