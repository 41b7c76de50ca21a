// A canvas that the page owns: used again, thrown away, never attached, or someone else's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, shot } from "../support/browser.js";
import { difference, region } from "../support/pixels.js";

const STILL = { paused: true, time: 1 };

async function withMount(body = "<canvas></canvas>") {
  const page = await open(body);
  await page.evaluate(async (still) => {
    Object.assign(window, {
      still,
      mount: (await import("/dist/yuragi.js")).mount,
      canvas: document.querySelector("canvas"),
    });
  }, STILL);
  return page;
}

test("an effect is the same after any other as on a fresh canvas", async () => {
  const after = async (...names) => {
    const page = await withMount();
    for (const name of names)
      await page.evaluate(
        (name) => (window.handle?.destroy(), (window.handle = mount(canvas, name, still)).ready),
        name,
      );
    return shot(page, "canvas");
  };
  for (const [first, second] of [
    ["flame", "kusudama"],
    ["toon-fire", "flag"],
    ["kusudama", "flame"],
  ]) {
    const fresh = await after(second);
    assert.ok(region(fresh).share > 0.02 && difference(await after(first, second), fresh).mean < 0.05, second);
  }
});

test("discarded canvases give their contexts back, destroyed or not, and work again if they return", async () => {
  const page = await withMount();
  const losses = await page.evaluate(async () => {
    let losses = 0;
    canvas.addEventListener("webglcontextlost", () => losses++);
    await mount(canvas, "toon-fire", still).ready;
    for (let i = 0; i < 40; i++) {
      const other = document.body.appendChild(document.createElement("canvas"));
      const handle = mount(other, "toon-fire", still);
      await handle.ready;
      window.first ??= other;
      if (i % 2 === 0) handle.destroy();
      other.remove();
    }
    await mount(document.body.appendChild(first), "toon-fire", still).ready;
    return losses;
  });
  assert.equal(losses, 0);
  assert.equal(difference(await shot(page, "canvas >> nth=0"), await shot(page, "canvas >> nth=1")).max, 0);
  assert.deepEqual(page.errors, []);
});

test("a detached canvas is drawn at its own size, and moves", async () => {
  const page = await withMount("");
  const [size, lit] = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 500, height: 700 });
    const handle = mount(canvas, "flame");
    await handle.ready;
    while (handle.time < 0.1) await nextFrames(1);
    const context = new OffscreenCanvas(500, 700).getContext("2d");
    context.drawImage(canvas, 0, 0);
    return [
      [canvas.width, canvas.height],
      context.getImageData(0, 0, 500, 700).data.filter((level) => level > 200).length,
    ];
  });
  assert.deepEqual(size, [500, 700]);
  assert.ok(lit > 20_000);
});

test("a canvas that another program draws on gets one error, and is left as it was", async () => {
  const page = await withMount();
  const [message, state] = await page.evaluate(async () => {
    const gl = canvas.getContext("webgl2", { preserveDrawingBuffer: true });
    gl.enable(gl.DEPTH_TEST);
    gl.clearColor(0, 1, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const handle = mount(canvas, "flame");
    const message = await handle.ready.catch((error) => error.message);
    handle.destroy();
    return [message, gl.isEnabled(gl.DEPTH_TEST)];
  });
  assert.match(message, /another program is drawing on this canvas/);
  assert.ok(state && region(await shot(page, "canvas"), (_, g) => g === 255).share === 1);
  assert.equal(page.errors.length, 1);
});
