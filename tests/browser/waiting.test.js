// Pictures that come late, fail and come after all, or never come.

import assert from "node:assert/strict";
import { test } from "node:test";
import { add, gate, open, shot, shows } from "../support/browser.js";
import { COLORS, paint } from "../support/fixtures.js";
import { isNear, region } from "../support/pixels.js";

const slideshow = (attributes, ...urls) =>
  `<yuragi-distortion id="it" duration="0.1" ${attributes} style="width:120px;height:80px">${urls.map((url) => `<img src="${url}">`).join("")}</yuragi-distortion>`;
const hasBlue = async (page) => region(await shot(page), (r, _, b) => b > 2 * r + 60).share > 0.02;

/** A video in `#it` that has no frame until `startVideo()`, and a new one for each `paintVideo(color)`. */
const addVideo = (page) =>
  page.evaluate(() => {
    const context = document.createElement("canvas").getContext("2d");
    const video = (window.video = it.appendChild(Object.assign(document.createElement("video"), { muted: true })));
    window.paintVideo = (fillStyle) => Object.assign(context, { fillStyle }).fillRect(0, 0, 300, 150);
    window.startVideo = () => {
      video.srcObject = context.canvas.captureStream();
      paintVideo("blue");
      return video.play();
    };
  });

test("a show stays on its picture until the next has come, and asking again passes over it", async () => {
  const [slow, never] = [gate(), gate()];
  const page = await open("");
  await add(page, slideshow("", "/red.png", slow.url, never.url, "/yellow.png"));
  await page.waitForFunction("seen.draws");
  const step = async (call, index, color) => {
    await page.evaluate(`${call}, nextFrames(15)`);
    await shows(page, "#it", color);
    assert.equal(await page.evaluate("it.index"), index);
  };
  await step("it.next()", 0, "red");
  slow.open("/green.png");
  await step("0", 1, "green");
  await step("it.next()", 1, "green");
  const draws = await page.evaluate("seen.draws");
  await step("it.next()", 3, "yellow");
  assert.ok((await page.evaluate("seen.draws")) > draws, "the others still distort");
  await page.evaluate("it.ready");
});

test("neither a hover nor autoplay leaves for a picture that is not there", async () => {
  const never = gate();
  const page = await open("");
  await add(page, slideshow("", "/red.png", never.url));
  await page.hover("#it");
  await page.evaluate("nextFrames(20)");
  assert.ok(region(await shot(page, "#it"), (...color) => isNear(color, COLORS.red)).share > 0.99);

  await page.mouse.move(400, 400);
  await page.evaluate("it.remove()");
  await add(page, slideshow('autoplay="0.1"', "/red.png", never.url, "/blue.png"));
  const indices = await page.evaluate(async () => {
    const indices = [];
    while (indices.length < 3)
      indices.push(await new Promise((resolve) => (it.onchange = ({ detail }) => resolve(detail.index))));
    return indices;
  });
  assert.deepEqual(indices, [2, 0, 2]);
});

test("a video that takes longer than anything waits is used when it comes", async () => {
  const page = await open('<yuragi-flag id="it" paused></yuragi-flag>');
  await addVideo(page);
  assert.deepEqual(await page.evaluate("settled()"), [null]);
  assert.ok(!(await hasBlue(page)));
  await page.evaluate("startVideo()");
  for (let tries = 0; !(await hasBlue(page)); tries++) assert.ok(tries < 100);
});

test("a video is uploaded once for each of its frames, through one canvas into one texture", async () => {
  const page = await open('<yuragi-flag id="it"></yuragi-flag>');
  await addVideo(page);
  const counts = await page.evaluate(async () => {
    await startVideo();
    await settled();
    await nextFrames(10);
    const counts = { texImage2D: 0, createTexture: 0, createElement: 0 };
    for (const name of Object.keys(counts)) {
      const owner = name === "createElement" ? Document.prototype : WebGL2RenderingContext.prototype;
      const original = owner[name];
      owner[name] = function (...args) {
        counts[name]++;
        return original.apply(this, args);
      };
    }
    for (const color of ["red", "lime", "blue"]) {
      paintVideo(color);
      await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
      await nextFrames(8);
    }
    return counts;
  });
  assert.deepEqual(counts, { texImage2D: 3, createTexture: 0, createElement: 0 });
  assert.ok(await hasBlue(page));
});

test("a large picture that may not be cached is fetched once, however often it is resized", async () => {
  const large = gate();
  large.open(paint(2000, 1100, () => COLORS.blue));
  const page = await open(slideshow('progress="0.01"', large.url, "/red.png"));
  for (let width = 130; width < 200; width += 10)
    await page.evaluate((width) => ((it.style.width = `${width}px`), it.ready), width);
  await shows(page, "#it", "blue");
  assert.equal(large.requests, 1);
});

test("a fetch that stalls for one large picture holds no other up", async () => {
  const [first, second] = [gate("png", {}), gate("png", {})];
  for (const each of [first, second]) each.open(paint(2000, 1100, () => COLORS.blue));
  const page = await open("");
  await page.evaluate((url) => {
    const original = fetch;
    window.fetch = (asked, how) =>
      `${asked}`.endsWith(url) ? new Promise(() => (window.isStalled = true)) : original(asked, how);
  }, first.url);
  await add(page, `<yuragi-flag src="${first.url}"></yuragi-flag>`);
  await page.waitForFunction("window.isStalled");
  await add(page, `<yuragi-flag id="it" paused src="${second.url}"></yuragi-flag>`);
  await page.evaluate("it.ready");
  assert.ok(await hasBlue(page));
});

test("setting the same URL again after a failure tries again, as on an <img>", async () => {
  for (const [markup, again] of [
    [(url) => `<yuragi-flag id="it" paused src="${url}"></yuragi-flag>`, "it.src += ''"],
    [(url) => `<yuragi-flag id="it" paused><img src="${url}"></yuragi-flag>`, "it.firstChild.src += ''"],
    [(url) => slideshow('index="1"', "/red.png", url), "it.lastChild.src += ''"],
  ]) {
    const busy = gate();
    busy.fail();
    const page = await open(markup(busy.url));
    assert.match(`${await page.evaluate("settled()")}`, /could not load/);
    busy.open("/blue.png");
    await page.evaluate(`new Promise((resolve) => ((it.onload = resolve), ${again})).then(() => {})`);
    assert.deepEqual(await page.evaluate("settled()"), [null]);
    for (let tries = 0; !(await hasBlue(page)); tries++) assert.ok(tries < 100);
  }
});

test("a capture that is waiting for a picture can be aborted", async () => {
  const page = await open("");
  await add(page, `<yuragi-flag id="it" src="${gate().url}"></yuragi-flag>`);
  assert.equal(
    await page.evaluate("it.capture({ signal: AbortSignal.timeout(100) }).catch(({ name }) => name)"),
    "TimeoutError",
  );
});

test("pictures that a lazy-loading script fills in are no error", async () => {
  const lazy = '<img data-src="/blue.png" alt="">';
  const page = await open(
    `<yuragi-distortion id="it">${lazy}${lazy}</yuragi-distortion><yuragi-flag paused>${lazy}</yuragi-flag>`,
    { wait: false },
  );
  await page.waitForFunction("seen.contexts.length === 2");
  await page.evaluate(
    "nextFrames(10).then(() => [...document.images].forEach((image) => (image.src = image.dataset.src)))",
  );
  assert.deepEqual(await page.evaluate("settled()"), [null, null]);
  await shows(page, "#it", "blue");
  assert.ok(region(await shot(page, "yuragi-flag"), (r, _, b) => b > 2 * r + 60).share > 0.1);
  assert.deepEqual(page.errors, []);
});
