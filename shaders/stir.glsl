// What the pointer's trail does at a place.

uniform int puffCount;
uniform vec4 puffs[12]; // where each is (xy), and its push

struct Stirring {
    vec2 drag; // along the pointer's way
    vec2 towards; // the trail, on average
    float force;
};

Stirring stirringAt(vec2 place, float radius) {
    Stirring sum = Stirring(vec2(0), vec2(0), 0.);
    for (int i = 0; i < puffCount; i++) {
        vec2 toPuff = puffs[i].xy - place, push = puffs[i].zw * exp(-dot(toPuff, toPuff) / (radius * radius));
        sum.drag += push;
        sum.towards += toPuff * length(push);
        sum.force += length(push);
    }
    sum.towards /= sum.force + .02;
    return sum;
}
