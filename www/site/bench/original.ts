// The flame's original method in plain WebGL: one draw of every slice.

import { sliceBox } from "yuragi";
import fragment from "../../../shaders/original-flame.frag" with { type: "text" };
import vertex from "../../../shaders/original-flame.vert" with { type: "text" };

/** As the options of a `classic` flame. */
export type Shot = Record<"yaw" | "pitch" | "distance" | "fov" | "spacing", number>;
export type Textures = Record<"noise" | "profile", TexImageSource>;

const HEADER = "#version 300 es\nprecision highp float;\n";

export const contextOf = (canvas: HTMLCanvasElement): WebGL2RenderingContext | null =>
  canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });

/** Gives a function that draws the flame at a time in seconds. */
export async function prepareOriginal(
  gl: WebGL2RenderingContext,
  { yaw, pitch, distance, fov, spacing }: Shot,
  { noise, profile }: Textures,
): Promise<(time: number) => void> {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(kind)!;
    gl.shaderSource(shader, HEADER + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const uniform = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(program, name);

  for (const [unit, name, picture, wrap] of [
    [0, "noiseTexture", noise, gl.REPEAT],
    [1, "profile", profile, gl.CLAMP_TO_EDGE],
  ] as const) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, wrap);
    gl.uniform1i(uniform(name), unit);
  }

  const view = new DOMMatrix().translate(0, 0, -distance).rotate(pitch, 0, 0).rotate(0, -yaw, 0);
  const zoom = 1 / Math.tan((fov * Math.PI) / 360);
  const lens = new DOMMatrix([
    (zoom * gl.canvas.height) / gl.canvas.width,
    0,
    0,
    0,
    0,
    zoom,
    0,
    0,
    0,
    0,
    0,
    -1,
    0,
    0,
    0,
    0,
  ]);
  gl.uniformMatrix4fv(uniform("toClip"), false, lens.multiply(view).toFloat32Array());
  gl.uniform1f(uniform("gain"), 3 * spacing);

  const { positions, indices } = await sliceBox({ size: [2, 4, 2], view: [-view.m13, -view.m23, -view.m33], spacing });
  for (const [target, data] of [
    [gl.ARRAY_BUFFER, positions],
    [gl.ELEMENT_ARRAY_BUFFER, indices],
  ] as const) {
    gl.bindBuffer(target, gl.createBuffer());
    gl.bufferData(target, data, gl.STATIC_DRAW);
  }
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE);

  const clock = uniform("time");
  return (time) => {
    gl.uniform1f(clock, time);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0);
  };
}
