// From sRGB, for another program's target that holds linear light.
vec4 toLinear(vec4 color) {
    vec4 curved = pow((color + .055) / 1.055, vec4(2.4));
    return mix(curved, color / 12.92, lessThan(color, vec4(.04045)));
}
