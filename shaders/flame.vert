attribute vec3 position;
uniform mat4 projectionMatrix, modelViewMatrix;
uniform vec4 box;

varying vec3 place; // x and z from -1 to 1, y from 0 to 1

void main() {
    place = position / box.xyz * vec3(2, 1, 2) + vec3(0, .5, 0);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1);
}
