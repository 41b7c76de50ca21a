// Wrapped slides, `controls`, a page's own shader and a stirred picture, in every engine.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { COLORS } from "../support/fixtures.js";
import { difference, isNear, pixel } from "../support/pixels.js";
import { launch } from "./launch.js";
import { server, show } from "./pages.js";

const figure = (name) =>
  `<figure style="padding:10px;background:#444"><div style="overflow:hidden;border-radius:20px"><img src="/${name}.png" alt=""></div><figcaption style="height:30px;background:white"></figcaption></figure>`;
const slideshow = (attributes, ...names) =>
  `<yuragi-distortion id="it" ${attributes} style="margin:15px;border:5px solid teal;width:300px;height:200px">${names.map(figure).join("")}</yuragi-distortion>`;
after(() => server.close());

for (const engine of ["chromium", "firefox", "webkit"]) {
  describe(engine, { timeout: 300_000 }, () => {
    let browser;
    before(async () => (browser = await launch(engine, { width: 640, height: 480 })));
    after(() => browser?.close());
    const set = (options) => browser.evaluate((options) => (Object.assign(it, options), settled()), options);

    test("a wrapped picture and the canvas that stands in for it look the same", async () => {
      await show(browser, slideshow('progress="0"', "first", "second"));
      const resting = await browser.screenshot();
      await set({ progress: 0.0005 });
      assert.ok(await browser.evaluate("!!it.shadowRoot.querySelector('canvas')"));
      assert.ok(difference(await browser.screenshot(), resting).mean < 0.5);
      assert.deepEqual(await browser.evaluate("problems"), []);
    });

    test("a shader of the page's own draws, and an error in it names its line", async () => {
      await show(browser, slideshow('progress="0.5"', "red", "blue"));
      const shader =
        "uniform vec2 some; // = vec2(1., .5)\r\nvec2 all2 = some;\r\nvec4 transition(vec2 uv) { return vec4(all2, 0, 1); }";
      assert.deepEqual(await set({ shader }), [null]);
      assert.ok(isNear(pixel(await browser.screenshot(), 170, 100), [255, 128, 0]));
      assert.match(`${await set({ shader: shader.replace("= some", "= none") })}`, /line 2: 'none'/);
    });

    test("the next button changes the slide, and the pointer stirs it", async () => {
      await show(browser, slideshow('controls stir duration="0.1"', "red", "blue"));
      await browser.evaluate(
        "void (window.changed = new Promise((resolve) => it.addEventListener('change', () => resolve(it.index))))",
      );
      await browser.pointer.move(286, 120);
      await browser.pointer.down();
      await browser.pointer.up();
      assert.equal(await browser.evaluate("changed"), 1);
      assert.ok(isNear(pixel(await browser.screenshot(), 100, 60), COLORS.blue, 12));

      await browser.evaluate("(async () => { while (it.pose.stir.length) await nextFrames(); await nextFrames(); })()");
      const draws = await browser.evaluate("seen.draws");
      for (const x of [200, 150, 100]) await browser.pointer.move(x, 120);
      assert.ok((await browser.evaluate("nextFrames(4).then(() => seen.draws)")) > draws);
      assert.deepEqual(await browser.evaluate("problems"), []);
    });
  });
}
