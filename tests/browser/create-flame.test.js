// createFlame() in plain WebGL.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, shot, stillTag } from "../support/browser.js";
import { decibels, difference, region } from "../support/pixels.js";

async function stage() {
  const page = await open('<canvas id="canvas" width="300" height="400"></canvas>', { width: 300, height: 400 });
  await page.evaluate(async () => {
    const [focal, near, far] = [1 / Math.tan(Math.PI / 12), 0.1, 100];
    Object.assign(window, await import("/dist/yuragi.js"), {
      gl: canvas.getContext("webgl2", { preserveDrawingBuffer: true }),
      sight: {
        view: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2, -9, 1],
        projection: [
          (focal * 4) / 3,
          0,
          0,
          0,
          0,
          focal,
          0,
          0,
          0,
          0,
          (far + near) / (near - far),
          -1,
          0,
          0,
          (2 * far * near) / (near - far),
          0,
        ],
      },
    });
  });
  return page;
}

test("it draws the tag's own flame", async () => {
  for (const [quality, least] of [
    ["exact", 44],
    ["auto", 33],
  ]) {
    const page = await stage();
    await page.evaluate(
      async (quality) => (await createFlame(gl, { paused: true, time: 2.3, quality })).draw(sight),
      quality,
    );
    const tag = stillTag("flame", 'quality="exact" pitch="0" distance="9"', "width:300px;height:400px");
    const score = decibels(await shot(page), await shot(await open(tag, { width: 300, height: 400 })));
    assert.ok(score > least, `${score} dB with ${quality}`);
  }
});

test("whatever state it finds, it draws the same and leaves that state as it was", async () => {
  const [clean, page] = [await stage(), await stage()];
  const options = { paused: true, time: 1, noise: "/noise.png" };
  await clean.evaluate(async (options) => (await createFlame(gl, options)).draw(sight), options);
  const [changed, count] = await page.evaluate(async (options) => {
    gl.bindVertexArray(gl.createVertexArray());
    for (const target of [gl.ARRAY_BUFFER, gl.ELEMENT_ARRAY_BUFFER, gl.PIXEL_UNPACK_BUFFER])
      gl.bindBuffer(target, gl.createBuffer());
    for (const unit of [0, 1, 5]) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.bindSampler(unit, gl.createSampler());
    }
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, gl.createFramebuffer());
    for (const name of ["UNPACK_FLIP_Y_WEBGL", "UNPACK_ALIGNMENT", "UNPACK_ROW_LENGTH", "UNPACK_SKIP_ROWS"])
      gl.pixelStorei(gl[name], 8);
    for (const name of ["CULL_FACE", "SCISSOR_TEST", "SAMPLE_ALPHA_TO_COVERAGE"]) gl.enable(gl[name]);
    gl.cullFace(gl.FRONT_AND_BACK);
    gl.scissor(2, 2, 296, 396);
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ZERO, gl.ONE, gl.ONE);
    gl.blendEquation(gl.MIN);
    gl.colorMask(false, true, false, true);
    gl.clearColor(1, 0, 1, 1);

    // Every constant that names some state, on each of three texture units.
    const names = Object.keys(WebGL2RenderingContext.prototype).filter(
      (name) => /^[A-Z]/.test(name) && !name.startsWith("IMPLEMENTATION"),
    );
    const known = names.filter((name) => (gl.getParameter(gl[name]), !gl.getError()));
    const read = () => {
      const active = gl.getParameter(gl.ACTIVE_TEXTURE);
      const values = [active, gl.TEXTURE0, gl.TEXTURE1, active].flatMap(
        (unit) => (gl.activeTexture(unit), known.map((name) => gl.getParameter(gl[name]))),
      );
      return values.map((value) => (value?.length === undefined ? value : `${value}`));
    };
    const before = read();
    const flame = await createFlame(gl, options);
    flame.draw(sight);
    flame.destroy();
    const changed = read().flatMap((value, i) => (value === before[i] ? [] : known[i % known.length]));
    return [[...changed, gl.getError()], known.length];
  }, options);
  assert.deepEqual(changed, [0]);
  assert.ok(count > 100 && region(await shot(clean)).share > 0.05);
  assert.equal(difference(await shot(page), await shot(clean)).max, 0);
});

test("bad input gets one clear error, and good input still draws", async () => {
  const page = await stage();
  const refusals = await page.evaluate(async () => {
    const flame = await createFlame(gl, { colour: "red" });
    for (const bad of [{ view: [1, 2, 3] }, { model: Array(16).fill(NaN) }, { projection: undefined }]) {
      for (let i = 0; i < 3; i++) flame.draw({ ...sight, ...bad });
    }
    flame.draw({ ...sight, model: Array(16).fill(0) });
    flame.draw(sight);
    const contexts = [document.createElement("canvas").getContext("webgl"), null];
    return Promise.all(contexts.map((each) => createFlame(each).catch(({ message }) => message)));
  });
  assert.match(refusals.join(), /a WebGL 1 context; pass.*no context; pass/);
  assert.equal(page.errors.length, 3);
  assert.match(
    page.errors.join(),
    /view matrix has 3 numbers[^]*model matrix has a NaN[^]*projection matrix has no numbers/,
  );
  assert.match(page.warnings.join(), /colour: expected one of/);
  assert.ok(region(await shot(page)).share > 0.05);
});
