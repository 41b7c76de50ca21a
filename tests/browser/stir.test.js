// The pointer stirs an effect, with real mouse and touch input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { capture, open, shot, stillTag } from "../support/browser.js";
import { swipe } from "../support/gestures.js";
import { difference, onBlack, region } from "../support/pixels.js";

const BOX = "width:300px;height:300px";
const settles = (page) => page.waitForFunction("!it.pose.stir.length", null, { polling: 50 });

async function sweep(page, from = 60, to = 240) {
  await page.mouse.move(from, 150);
  await page.mouse.move(to, 150, { steps: 4 });
}

/** The frame a moment after the pointer's pass, from the trail that it left. Time itself would vary. */
async function afterwards(page) {
  const stir = await page.evaluate("trail");
  assert.ok(stir.length >= 5, "the pointer left a trail");
  await page.evaluate((stir) => void (window.aged = stir.map((number, i) => (i % 5 === 4 ? 0.3 : number))), stir);
  await settles(page);
  await page.evaluate("(it.pose = { stir: aged }), void (window.png = it.capture()), (it.capture = () => png), 0");
  const png = await capture(page);
  await page.evaluate("delete it.capture");
  return onBlack(png);
}

/** Notes the longest trail, since a slow machine may let it fade before a test asks. */
const before = () => {
  window.trail = [];
  const length = (stir) => stir.reduce((sum, number, i) => sum + (i % 5 === 2 ? Math.abs(number) : 0), 0);
  setInterval(() => {
    const stir = window.it?.pose?.stir ?? [];
    if (length(stir) > length(trail)) window.trail = stir;
  }, 10);
};

for (const [name, attributes] of [
  ["flame", ""],
  ["flame", 'shape="wall"'],
  ["flame", 'preset="classic"'],
  ["toon-fire", ""],
  ["toon-fire", 'shape="wall"'],
  ["kusudama", ""],
]) {
  test(`the ${name} ${attributes} answers the pointer, and comes to rest as it was`, async () => {
    const page = await open(stillTag(name, `id="it" stir ${attributes}`, BOX), { before });
    const still = await shot(page, "#it");
    await sweep(page);
    await page.waitForFunction("trail.length");
    await settles(page);
    assert.ok(difference(await afterwards(page), still).mean > 1.5 * region(still).share);
    await settles(page);
    const counts = await page.evaluate("nextFrames(4).then(() => [seen.draws, seen.callbacks])");
    assert.equal(difference(await shot(page, "#it"), still).max, 0);
    assert.deepEqual(await page.evaluate("nextFrames(10).then(() => [seen.draws, seen.callbacks])"), counts);
  });
}

test("a flame bends the way that the pointer went, and its base stays", async () => {
  for (const [from, to] of [
    [60, 240],
    [240, 60],
  ]) {
    const page = await open(stillTag("flame", 'id="it" stir', BOX), { before });
    const middleOf = ({ data }, top, bottom) => {
      const { left, right } = region(
        { width: 300, height: bottom - top, data: data.subarray(1200 * top, 1200 * bottom) },
        (r) => r > 60,
      );
      return (left + right) / 2;
    };
    const still = await shot(page, "#it");
    await sweep(page, from, to);
    await page.waitForFunction("trail.length");
    await settles(page);
    const bent = await afterwards(page);
    assert.ok((middleOf(bent, 80, 130) - middleOf(still, 80, 130)) * Math.sign(to - from) > 6);
    assert.ok(Math.abs(middleOf(bent, 270, 300) - middleOf(still, 270, 300)) < 5);
  }
});

test("it works under the tag's children and by a touch that scrolls", async () => {
  const markup = stillTag("toon-fire", 'id="it" stir', "width:600px;height:2000px").replace(
    "</",
    '<a href="#" style="display:block;height:900px"></a></',
  );
  const page = await open(markup, { before, hasTouch: true });
  await sweep(page);
  await page.waitForFunction("trail.length");
  await settles(page);
  await page.evaluate("trail = []");
  await swipe(page, [300, 400], [20, -250]);
  await page.waitForFunction("scrollY > 100 && trail.length");
});

test("without stir, at 0 and under reduced motion, the pointer draws nothing", async () => {
  for (const [attributes, options] of [
    ["", {}],
    ['stir="0"', {}],
    ["stir", { reducedMotion: "reduce" }],
  ]) {
    const page = await open(stillTag("flame", attributes, BOX), options);
    const draws = await page.evaluate("nextFrames(5).then(() => seen.draws)");
    await sweep(page);
    await page.evaluate("document.body.className = 'hovered'");
    assert.equal(await page.evaluate("nextFrames(20).then(() => seen.draws)"), draws, attributes);
  }
});
