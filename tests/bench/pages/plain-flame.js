// The original method in plain WebGL: every slice of the whole box, every pixel, nine reads each, one draw.

import { sliceBox } from "/dist/yuragi.js";

const VERTEX = `attribute vec3 position; uniform mat4 camera; varying vec3 tex;
void main() { tex = position / vec3(2, 4, 2) + .5; gl_Position = camera * vec4(position, 1); }`;

const FRAGMENT = `precision highp float; uniform sampler2D nzw, fireProfile; uniform float time, gain; varying vec3 tex;
float noise(vec3 p) {
  float f = fract(p.z);
  vec2 q = mod(3. * floor(p.z) + vec2(0, 3), 61.);
  q = mod(q * q, 61.);
  vec2 a = 2. * texture2D(nzw, vec2(p.x, p.y + q.x) / 61.).rg - 1., b = 2. * texture2D(nzw, vec2(p.x, p.y + q.y) / 61.).rg - 1.;
  return mix(a.r + a.g * f, b.r + b.g * (f - 1.), smoothstep(0., 1., f));
}
void main() {
  vec3 p = vec3(2. * tex.x - 1., 2. * tex.y - time, 2. * tex.z - 1.);
  float h = tex.y + 1.3 * sqrt(tex.y) * (abs(noise(p)) + abs(noise(2. * p)) / 2. + abs(noise(4. * p)) / 4. + abs(noise(8. * p)) / 8.);
  gl_FragColor = h > 1. ? vec4(0) : gain * texture2D(fireProfile, vec2(length(p.xz), h)) * min(1., h / .1);
}`;

export default async function run({ yaw, pitch, distance, fov, spacing, noise, profile }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
  const gl = document.body.appendChild(canvas).getContext("webgl2", { alpha: false, antialias: false, depth: false });
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const uniform = (name) => gl.getUniformLocation(program, name);

  for (const [unit, [name, src, wrap]] of [
    ["nzw", noise, gl.REPEAT],
    ["fireProfile", profile, gl.CLAMP_TO_EDGE],
  ].entries()) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, wrap);
    gl.uniform1i(uniform(name), unit);
  }

  const view = new DOMMatrix().translate(0, 0, -distance).rotate(pitch, 0, 0).rotate(0, -yaw, 0);
  const zoom = 1 / Math.tan((fov * Math.PI) / 360);
  const lens = new DOMMatrix([(zoom * innerHeight) / innerWidth, 0, 0, 0, 0, zoom, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0]);
  gl.uniformMatrix4fv(uniform("camera"), false, lens.multiply(view).toFloat32Array());
  gl.uniform1f(uniform("gain"), 3 * spacing);

  const { positions, indices } = await sliceBox({ size: [2, 4, 2], view: [-view.m13, -view.m23, -view.m33], spacing });
  for (const [target, data] of [
    [gl.ARRAY_BUFFER, positions],
    [gl.ELEMENT_ARRAY_BUFFER, indices],
  ]) {
    gl.bindBuffer(target, gl.createBuffer());
    gl.bufferData(target, data, gl.STATIC_DRAW);
  }
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE);

  const clock = uniform("time");
  requestAnimationFrame(function draw(now) {
    gl.uniform1f(clock, window.heldTime ?? now / 1000);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0);
    requestAnimationFrame(draw);
  });
}
