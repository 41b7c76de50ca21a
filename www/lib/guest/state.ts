// Borrowing another program's WebGL context, and leaving it as it was found.

type Gl = WebGL2RenderingContext;
/** Notes some state, sets it as the flame needs it, and gives the way back. */
export type Loan = (gl: Gl) => () => void;

const TEXTURE_UNITS = [0, 1];

function switches(gl: Gl, wanted: [feature: GLenum, isOn: boolean][]): () => void {
  const changed = wanted.filter(([feature, isOn]) => gl.isEnabled(feature) !== isOn);
  for (const [feature, isOn] of changed) gl[isOn ? "enable" : "disable"](feature);
  return () => changed.forEach(([feature, isOn]) => gl[isOn ? "disable" : "enable"](feature));
}

/** The target and its scissor, which the flame's own passes leave and its last draws go back to. */
export const target: Loan = (gl) => {
  const [drawn, read, viewport] = [gl.DRAW_FRAMEBUFFER_BINDING, gl.READ_FRAMEBUFFER_BINDING, gl.VIEWPORT].map((name) =>
    gl.getParameter(name),
  );
  const restoreScissor = switches(gl, [[gl.SCISSOR_TEST, false]]);
  return () => {
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, drawn);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    gl.viewport(...(viewport as [number, number, number, number]));
    restoreScissor();
  };
};

/** Browsers know these without asking the GPU process. */
export const bindings: Loan = (gl) => {
  const [program, layout, vertices, pixels, activeUnit] = [
    gl.CURRENT_PROGRAM,
    gl.VERTEX_ARRAY_BINDING,
    gl.ARRAY_BUFFER_BINDING,
    gl.PIXEL_UNPACK_BUFFER_BINDING,
    gl.ACTIVE_TEXTURE,
  ].map((name) => gl.getParameter(name));
  const units = TEXTURE_UNITS.map((unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    const [texture, sampler] = [gl.getParameter(gl.TEXTURE_BINDING_2D), gl.getParameter(gl.SAMPLER_BINDING)];
    if (sampler) gl.bindSampler(unit, null);
    return { unit, texture, sampler };
  });
  if (pixels) gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  return () => {
    for (const { unit, texture, sampler } of units) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      if (sampler) gl.bindSampler(unit, sampler);
    }
    gl.activeTexture(activeUnit);
    gl.useProgram(program);
    gl.bindVertexArray(layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, vertices);
    if (pixels) gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, pixels);
  };
};

/** Reading these can wait for the GPU process, so an engine that can set them through a material does that. */
export const blending: Loan = (gl) => {
  const read = <T extends unknown[]>(...names: GLenum[]): T => names.map((name) => gl.getParameter(name)) as T;
  const factors = read<[0, 0, 0, 0]>(gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA);
  const equations = read<[0, 0]>(gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA);
  const [writesDepth, writesColor] = read<[true, [true, true, true, true]]>(gl.DEPTH_WRITEMASK, gl.COLOR_WRITEMASK);
  const restoreSwitches = switches(gl, [
    [gl.BLEND, true],
    [gl.CULL_FACE, false],
    [gl.POLYGON_OFFSET_FILL, false],
    [gl.SAMPLE_ALPHA_TO_COVERAGE, false],
    // Engines switch it for each material, so what the last one left says nothing.
    [gl.DEPTH_TEST, true],
  ]);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.blendEquation(gl.FUNC_ADD);
  gl.depthMask(false);
  gl.colorMask(true, true, true, true);
  return () => {
    gl.blendFuncSeparate(...factors);
    gl.blendEquationSeparate(...equations);
    gl.depthMask(writesDepth);
    gl.colorMask(...writesColor);
    restoreSwitches();
  };
};

/** For a draw that may upload a texture. */
export const unpacking: Loan = (gl) => {
  const names = [
    gl.UNPACK_FLIP_Y_WEBGL,
    gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
    gl.UNPACK_ROW_LENGTH,
    gl.UNPACK_SKIP_PIXELS,
    gl.UNPACK_SKIP_ROWS,
  ];
  const before = [...names, gl.UNPACK_ALIGNMENT].map((name) => [name, gl.getParameter(name)] as const);
  for (const name of names) gl.pixelStorei(name, 0);
  return () => before.forEach(([name, value]) => gl.pixelStorei(name, value));
};

export function borrowing(gl: Gl, loans: Loan[], use: () => void): void {
  const returns = loans.map((loan) => loan(gl));
  try {
    use();
  } finally {
    for (const giveBack of returns) giveBack();
  }
}
