// Lengths are in flame heights.

uniform vec2 areaCorner, areaSize; // of what can burn
uniform float lean; // how far the wind moves the top of a flame
