// Many tags, and pictures of any size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, open, server, shot, stillTag, tag } from "../support/browser.js";
import { COLORS } from "../support/fixtures.js";
import { centre, isNear, region } from "../support/pixels.js";

const repeat = (count, markup) => Array.from({ length: count }, (_, i) => markup(i)).join("");
const BUDGET = 256 << 20;

test("70 tags all draw, on two contexts", async () => {
  const page = await open(repeat(70, (i) => stillTag(EFFECTS[i % 5].name, "", "float:left;width:64px;height:64px")));
  const { data } = await shot(page);
  for (let i = 0; i < 70; i++) {
    const rows = Array.from({ length: 64 }, (_, y) =>
      data.subarray(4 * ((64 * Math.floor(i / 10) + y) * 640 + 64 * (i % 10))).subarray(0, 256),
    );
    assert.ok(region({ width: 64, height: 64, data: Buffer.concat(rows) }).share > 0.05, `tag ${i}`);
  }
  assert.equal(await page.evaluate("seen.contexts.length"), 2);
});

test("of 200 flags in a scrolling list, only the visible ones are drawn", async () => {
  const flags = repeat(200, (i) =>
    tag("flag", 'pole="none"', `display:block;width:${40 + (i % 7) * 20}px;height:${40 + (i % 3) * 20}px`),
  );
  const page = await open(`<div id="list" style="height:300px;overflow:auto">${flags}</div>`, { wait: false });
  for (const top of [0, 6000, 11000]) {
    const perFrame = await page.evaluate(async (top) => {
      list.scrollTop = top;
      const visible = [...list.children].filter((flag) => Math.abs(flag.getBoundingClientRect().top - 120) < 180);
      await Promise.all(visible.map((flag) => flag.ready));
      await nextFrames(30);
      const [draws, frames] = [seen.draws, seen.frames];
      while (seen.frames < frames + 10) await nextFrames(1);
      return (seen.draws - draws) / (seen.frames - frames);
    }, top);
    assert.ok(perFrame >= 4 && perFrame <= 8, `${perFrame} draws a frame`);
    assert.ok(region(await shot(page)).share > 0.02);
    assert.ok((await page.locator("canvas").count()) < 30);
  }
});

test("of 30 cards in links, only the hovered one draws", async () => {
  const page = await open(
    repeat(30, (i) => `<a href="#${i}">${tag("distortion", 'duration="30"', "width:100px;height:80px")}</a>`),
  );
  assert.equal(await page.locator("canvas").count(), 0);
  await page.hover("a >> nth=13");
  await page.waitForFunction("document.links[13].firstChild.progress > 0.01");
  assert.equal(await page.locator("canvas").count(), 1);
});

test("when frames are too much work, they come evenly and the page gets the time between", async () => {
  // A screen and a stopwatch of our own, on which every frame costs 40 ms.
  const page = await open(tag("toon-fire", 'id="it" paused', "width:20px;height:20px"));
  const gaps = await page.evaluate(async () => {
    await nextFrames(20);
    let [now, callback] = [performance.now() + 1000];
    performance.now = () => now;
    window.requestAnimationFrame = (next) => (callback = next) && 1;
    const draw = WebGL2RenderingContext.prototype.drawElements;
    const times = [];
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      times.push(now);
      now += 40;
      draw.apply(this, args);
    };
    it.paused = false;
    await nextFrames();
    while (times.length < 40) callback((now = (Math.floor(now / 16) + 1) * 16));
    return times.slice(25).map((time, i) => time - times[24 + i]);
  });
  assert.deepEqual(new Set(gaps), new Set([80]));
});

test("a 50-megapixel photograph and one wider than any texture are scaled to what is shown", async () => {
  const page = await open("");
  for (const [width, height] of [
    [8700, 5800],
    [20000, 200],
  ]) {
    const jpeg = await page.evaluate(
      async ([width, height, color]) => {
        const canvas = new OffscreenCanvas(width, height);
        Object.assign(canvas.getContext("2d", { willReadFrequently: true }), { fillStyle: `rgb(${color})` }).fillRect(
          0,
          0,
          width,
          height,
        );
        return new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer()).toBase64();
      },
      [width, height, COLORS.green],
    );
    const url = `/huge-${width}.jpg`;
    server.routes[url] = (_, response) =>
      response.setHeader("content-type", "image/jpeg").end(Buffer.from(jpeg, "base64"));
    const messages = await page.evaluate((url) => {
      document.body.innerHTML = `<yuragi-distortion id="it" progress="0.1" style="width:300px;height:200px"><img src="${url}"><img src="/red.png"></yuragi-distortion><yuragi-flag src="${url}" paused></yuragi-flag>`;
      return settled();
    }, url);
    assert.deepEqual(messages, [null, null]);
    assert.equal(await page.locator("canvas").count(), 2);
    assert.ok(isNear(centre(await shot(page, "#it")), COLORS.green));
    assert.ok((await page.evaluate("seen.longestTexture")) <= 512);
  }
});

test("a gallery of 300 pairs holds only what is near, as it scrolls", async () => {
  const page = await open(
    repeat(300, () => tag("distortion", "", "width:600px;height:400px")),
    { wait: false },
  );
  let most = 0;
  for (let i = 0; i < 300; i += 23) {
    const bytes = await page.evaluate(async (i) => {
      const card = document.querySelectorAll("yuragi-distortion")[i];
      card.scrollIntoView();
      await nextFrames(4);
      await card.ready;
      return seen.textureBytes();
    }, i);
    assert.ok(bytes > 600 * 400 * 4);
    most = Math.max(most, bytes);
  }
  assert.ok(most < BUDGET / 10, `${most} bytes`);
});

test("past the texture budget, pictures get softer and one warning says so", async () => {
  const page = await open(
    repeat(12, () => tag("distortion", "", "position:absolute;max-width:none;width:2400px;height:1600px")),
  );
  assert.ok((await page.evaluate("seen.textureBytes()")) <= BUDGET + (1 << 20));
  assert.deepEqual(page.errors, []);
  assert.equal(page.warnings.length, 1);
  assert.match(page.warnings[0], /256 MB texture budget/);
});

test("the heaviest flame has few slices, and frames that come late get fewer and coarser", async () => {
  const page = await open(
    tag("flame", 'id="it" paused spacing="0.01" size="10 10 10" quality="exact"', "width:60px;height:60px"),
  );
  const { indices, frames, widths } = await page.evaluate(async () => {
    await nextFrames(20);
    let [now, callback, indices, frames] = [performance.now() + 1000, undefined, 0, 0];
    performance.now = () => now;
    window.requestAnimationFrame = (next) => (callback = next) && 1;
    const draw = WebGL2RenderingContext.prototype.drawElements;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      indices = Math.max(indices, args[1]);
      draw.apply(this, args);
    };
    const width = () => it.shadowRoot.querySelector("canvas").width;
    it.paused = false;
    await nextFrames();
    // A screen of our own, on which a frame costs no script time and holds the next tick up for 400 ms.
    for (const end = now + 20_000; now < end;) {
      const draws = seen.draws;
      callback(now);
      frames += seen.draws > draws;
      now += seen.draws > draws ? 400 : 16;
    }
    const moving = width();
    it.paused = true;
    await nextFrames();
    for (let i = 0; i < 50; i++) callback((now += 16));
    return { indices, frames, widths: [moving, width()] };
  });
  // A slice has at most four triangles, and swirl widens the box by 0.7.
  assert.ok(indices <= 1.7 * 96 * 12, `${indices} indices`);
  assert.ok(frames > 20 && frames < 30, `${frames} frames, where 50 would leave the page no time`);
  assert.deepEqual(widths, [12, 60]);
});

test("a transition among 1,000 slides touches only the two that change", async () => {
  const page = await open(
    `<yuragi-distortion id="it" duration="0.3">${repeat(1000, () => '<img src="/red.png">')}</yuragi-distortion>`,
  );
  const touched = await page.evaluate(async () => {
    const slots = new Set();
    const note = (records) => records.forEach(({ target }) => target.localName === "slot" && slots.add(target));
    new MutationObserver(note).observe(it.shadowRoot, { subtree: true, attributes: true });
    it.next();
    await new Promise((resolve) => it.addEventListener("change", resolve));
    return slots.size;
  });
  assert.equal(touched, 2);
});
