// A picture displaced by OGL's Flowmap, as its example does: a 128 px field that is stamped each frame, and one pass.

import { Flowmap, Mesh, Program, Renderer, Texture, Triangle } from "ogl";

const vertex = `attribute vec2 position, uv;
varying vec2 at;
void main() { at = uv; gl_Position = vec4(position, 0, 1); }`;
const fragment = `precision highp float;
uniform sampler2D picture, field;
varying vec2 at;
void main() { gl_FragColor = vec4(texture2D(picture, at - .05 * texture2D(field, at).xy).rgb, 1); }`;

export default async function run(src) {
  const renderer = new Renderer({ width: innerWidth, height: innerHeight, dpr: devicePixelRatio });
  const { gl } = renderer;
  document.body.append(gl.canvas);
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const flowmap = Object.assign(new Flowmap(gl), { aspect: innerWidth / innerHeight });
  const uniforms = { picture: { value: new Texture(gl, { image }) }, field: flowmap.uniform };
  const scene = new Mesh(gl, { geometry: new Triangle(gl), program: new Program(gl, { vertex, fragment, uniforms }) });

  addEventListener("pointermove", ({ clientX, clientY }) => {
    const [x, y] = [clientX / innerWidth, 1 - clientY / innerHeight];
    flowmap.velocity.set(30 * (x - flowmap.mouse.x), 30 * (y - flowmap.mouse.y));
    flowmap.mouse.set(x, y);
  });
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    flowmap.update();
    renderer.render({ scene });
  });
}
