// Where a copy waits for the drawing, frames in motion are collected later, and look the same.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { difference } from "../support/pixels.js";
import { launch } from "./launch.js";
import { server, show } from "./pages.js";

/** Runs in the page. It makes each copy from a WebGL canvas slow, whatever the machine. */
function slowCopies() {
  const reads = { copied: 0, collected: 0 };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
    if (seen.contexts.some(({ canvas }) => canvas === source)) {
      reads.copied++;
      for (const end = performance.now() + 5; performance.now() < end;);
    }
    drawImage.call(this, source, ...place);
  };
  const { getBufferSubData } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getBufferSubData = function (...args) {
    reads.collected++;
    getBufferSubData.apply(this, args);
  };
  window.isCollecting = async () => {
    for (let since = { ...reads }; reads.collected < since.collected + 8 && !problems.length; await nextFrames(1))
      if (reads.copied > since.copied) since = { ...reads };
    return problems;
  };
}

// No flame, which a slow machine would draw coarser while it moves. The glow is half transparent.
const CROWD = ["toon-fire", "toon-fire", "flag", "kusudama"]
  .map(
    (name) =>
      `<yuragi-${name} glow time="2" speed="1e-9" style="width:100px;height:120px;background:#8ac"></yuragi-${name}>`,
  )
  .join("");
const SCRIPTS = `<script>(${slowCopies})()</script><script type="module" src="/dist/yuragi.js"></script>`;

after(() => server.close());

for (const engine of ["chromium", "firefox", "webkit"]) {
  test(`in ${engine}, a crowd's frames are collected, and look the same`, { timeout: 180_000 }, async (t) => {
    const browser = await launch(engine, { width: 600, height: 300 });
    t.after(() => browser.close());
    const collected = async () => {
      assert.deepEqual(await browser.evaluate("isCollecting()"), []);
      return browser.screenshot();
    };
    const setAll = (options) =>
      browser.evaluate(
        (options) => ([...document.body.children].forEach((tag) => Object.assign(tag, options)), settled()),
        options,
      );

    await show(browser, CROWD, SCRIPTS);
    const moving = await collected();
    await setAll({ paused: true });
    assert.ok(difference(await browser.screenshot(), moving).max <= 2);

    // Neither a change nor a lost context lets an old frame through.
    await setAll({ paused: false, time: 5 });
    await collected();
    await browser.evaluate(async () => {
      for (const gl of seen.contexts) gl.getExtension("WEBGL_lose_context").loseContext();
      while (seen.contexts.length < 4) await nextFrames();
      await settled();
    });
    assert.ok(difference(await collected(), moving).mean > 0.4);
    await setAll({ paused: true, time: 2 });
    assert.ok(difference(await browser.screenshot(), moving).max <= 2);
  });
}
