// A tag sizes, clips and scrolls as an <img> does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, open, SCRIPT, server, shot, stillTag } from "../support/browser.js";
import { COLORS } from "../support/fixtures.js";
import { centre, difference, isNear, pixel, region } from "../support/pixels.js";

const sizes = (page) =>
  page.evaluate(() => [...document.querySelectorAll(".it")].map((each) => [each.offsetWidth, each.offsetHeight]));
const solid = (style, first = '<img src="/red.png" alt="">') =>
  `<yuragi-distortion id="it" progress="0.01" style="${style}">${first}<img src="/red.png" alt=""></yuragi-distortion>`;

test("with no CSS a tag has a sensible size, and a distortion its first picture's", async () => {
  const page = await open(EFFECTS.map(({ name }) => stillTag(name, 'class="it"', "")).join(""), { height: 1200 });
  assert.deepEqual(
    await sizes(page),
    EFFECTS.map(({ name, size }) => (name === "distortion" ? [240, 160] : size)),
  );
});

test("a tag fills whatever box CSS gives it", async () => {
  const styles = {
    "width:150px": [150, 200],
    "height:200px": [150, 200],
    "display:block;height:50px": [400, 50],
    "position:absolute;inset:0": [400, 300],
    "width:100px;aspect-ratio:2": [100, 50],
    "width:900px;height:10px": [400, 10],
    "display:none": [0, 0],
  };
  const boxes = Object.keys(styles).map(
    (style) =>
      `<div style="position:relative;width:400px;height:300px">${stillTag("flame", 'class="it"', style)}</div>`,
  );
  assert.deepEqual(await sizes(await open(boxes.join(""))), Object.values(styles));
});

test("in a scroller, a transformed parent and rounded corners it clips as an <img> does", async () => {
  const style = "width:300px;height:300px;border-radius:80px;vertical-align:top";
  const scene = async (content) => {
    const page = await open(
      `<div style="transform:translate(80px,40px) rotate(8deg)"><div id="list" style="overflow:auto;width:320px;height:200px">${content}</div></div>`,
    );
    await page.evaluate("list.scrollTop = 60, nextFrames()");
    return shot(page);
  };
  const [ours, image] = [await scene(solid(style)), await scene(`<img src="/red.png" style="${style}">`)];
  assert.ok(region(ours).share > 0.1 && difference(ours, image).mean < 0.3);
});

test("it is sharp at any pixel ratio, also when that changes", async () => {
  const canvasWidth = "it.shadowRoot.querySelector('canvas').width";
  for (const deviceScaleFactor of [1.25, 2, 3]) {
    const page = await open(stillTag("toon-fire", 'id="it" shape="wall"'), { deviceScaleFactor });
    assert.equal(await page.evaluate(canvasWidth), 200 * deviceScaleFactor);
  }
  const page = await open(stillTag("toon-fire", 'id="it" shape="wall"'));
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setDeviceMetricsOverride", {
    width: 600,
    height: 400,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await page.waitForFunction(`${canvasWidth} === 400`);
});

test("a mounted canvas keeps its layout size at a high pixel ratio, and follows its CSS", async () => {
  const page = await open(
    '<canvas class="it" width="120" height="80"></canvas><canvas class="it" style="width:50%"></canvas>',
    { deviceScaleFactor: 2 },
  );
  await page.evaluate(async () => {
    const { mount } = await import("/dist/yuragi.js");
    await Promise.all([...document.querySelectorAll("canvas")].map((canvas) => mount(canvas, "toon-fire").ready));
    await nextFrames(6);
  });
  assert.deepEqual(await sizes(page), [
    [120, 80],
    [320, 160],
  ]);
  await page.setViewportSize({ width: 400, height: 400 });
  await page.waitForFunction("`${[...document.querySelectorAll('canvas')].map((each) => each.width)}` === '240,400'");
});

test("it waits inside a closed <details>, and survives having no size", async () => {
  const reference = await shot(await open(stillTag("kusudama")), "yuragi-kusudama");
  const page = await open(`<details><summary></summary>${stillTag("kusudama", 'id="it"')}</details>`);
  await page.evaluate("document.querySelector('details').open = true");
  for (const size of ["width:0;height:0", "display:none", "width:200px;height:160px"]) {
    await page.evaluate((size) => (it.style.cssText = size) && nextFrames(4), size);
  }
  await page.evaluate("it.ready");
  assert.ok(difference(await shot(page, "#it"), reference).mean < 0.05);
  assert.deepEqual(page.errors, []);
});

test("it follows currentSrc across a breakpoint, lazy or not", async () => {
  const picture =
    '<picture><source media="(max-width:400px)" srcset="/green.png 2x"><img src="/blue.png" loading="lazy" alt=""></picture>';
  const page = await open(`<div style="height:9000px"></div>${solid("width:100vw;height:100vh", picture)}`);
  const shows = async (color) => {
    await page.evaluate("it.scrollIntoView(), nextFrames(4)");
    await page.waitForFunction(
      (color) => document.querySelector("img").currentSrc.includes(color) && document.querySelector("img").complete,
      color,
    );
    await page.evaluate("nextFrames().then(settled)");
    assert.equal(await page.locator("canvas").count(), 1);
    assert.ok(isNear(centre(await shot(page)), COLORS[color]), color);
  };
  await shows("blue");
  await page.setViewportSize({ width: 300, height: 300 });
  await shows("green");
});

test("it works inside another element's shadow root, with children that come later", async () => {
  const page = await open('<div id="host"></div>');
  await page.evaluate(async () => {
    host.attachShadow({ mode: "open" }).innerHTML =
      '<yuragi-distortion progress="0.99" style="width:300px;height:300px"></yuragi-distortion>';
    const element = host.shadowRoot.firstChild;
    await element.ready;
    element.innerHTML = '<img src="/red.png"><picture><img src="/green.png"></picture>';
    await element.ready;
    await Object.assign(element, { progress: 1 }).ready;
  });
  assert.ok(isNear(pixel(await shot(page), 290, 290), COLORS.green));
});

test("a poster shows until the first frame", async () => {
  let deliver;
  const arrived = new Promise((resolve) => (deliver = resolve));
  server.routes["/slow.png"] = (_, response) =>
    arrived.then(() => response.writeHead(302, { location: "/blue.png" }).end());
  const page = await open("");
  await page.evaluate(
    () => (document.body.innerHTML = '<yuragi-flag id="it" src="/slow.png" poster="/green.png" paused></yuragi-flag>'),
  );
  await page.waitForFunction("it.shadowRoot.querySelector('img').naturalWidth");
  assert.ok(isNear(centre(await shot(page, "#it")), COLORS.green));
  deliver();
  await page.evaluate("settled()");
  assert.equal(region(await shot(page), (r, g, b) => isNear([r, g, b], COLORS.green)).share, 0);
});

test("a mounted canvas has a poster and a name, and gives both up when destroyed", async () => {
  const page = await open("<canvas></canvas>");
  const states = await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const state = () => [canvas.style.backgroundImage, canvas.ariaLabel];
    const handle = (await import("/dist/yuragi.js")).mount(canvas, "flame", { poster: '/green.png?")', alt: "Fire" });
    return [state(), (await handle.ready, state()), (handle.destroy(), state())];
  });
  assert.deepEqual(states, [
    [String.raw`url("/green.png?\")")`, "Fire"],
    ["", "Fire"],
    ["", null],
  ]);
});

test("it can be moved into a frame's document", async () => {
  const page = await open(`<iframe width="400" height="400"></iframe>${solid("width:300px;height:300px")}`);
  await page.evaluate(() => {
    const element = it;
    frames[0].document.body.append(element);
    return element.ready;
  });
  assert.ok(isNear(pixel(await shot(page), 290, 290), COLORS.red));
});

test("a page without a doctype sizes it the same", async () => {
  server.routes["/quirks"] =
    `${SCRIPT}${stillTag("flame", 'class="it"', "")}${stillTag("distortion", 'class="it"', "")}`;
  assert.deepEqual(await sizes(await open("", { url: "/quirks" })), [
    [300, 400],
    [240, 160],
  ]);
});
