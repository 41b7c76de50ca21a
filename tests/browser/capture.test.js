// capture() and loop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { capture, EFFECTS, open, shot, stillTag, tag } from "../support/browser.js";
import { COLORS } from "../support/fixtures.js";
import { centre, difference, isNear, onBlack, region } from "../support/pixels.js";

function cell({ width: stride, data }, index, columns, width, height) {
  const start = (y) => 4 * ((Math.floor(index / columns) * height + y) * stride + (index % columns) * width);
  return {
    width,
    height,
    data: Buffer.concat(Array.from({ length: height }, (_, y) => data.subarray(start(y), start(y) + 4 * width))),
  };
}

for (const { name } of EFFECTS) {
  test(`a capture of the ${name} is what shows, with straight alpha, and leaves it showing`, async () => {
    const page = await open(stillTag(name, 'id="it"'));
    const shown = await shot(page, "#it");
    const png = await capture(page);
    assert.ok(difference(onBlack(png), shown).mean < 1, `${difference(onBlack(png), shown).mean}`);
    assert.ok(name === "distortion" || region(png, (_r, _g, _b, a) => a === 0).share > 0.1);
    assert.ok(difference(await shot(page, "#it"), shown).mean < 0.05);
  });

  if (name === "distortion") continue;
  test(`the ${name} loops without a seam or a loss of contrast`, async () => {
    for (const loop of [1, 2.7]) {
      const page = await open(stillTag(name, `id="it" time="0" loop="${loop}" hidden`));
      const sheet = await capture(page, { width: 48, height: 64, frames: 24, columns: 5 });
      assert.deepEqual([sheet.width, sheet.height], [240, 320]);
      const frames = Array.from({ length: 24 }, (_, i) => onBlack(cell(sheet, i, 5, 48, 64)));
      const steps = frames.map((frame, i) => difference(frame, frames[(i + 1) % 24]).mean);
      assert.ok(Math.min(...steps) > 0 && steps[23] <= 1.15 * Math.max(...steps.slice(0, 23)), `${steps}`);
      // A cross-fade would leave more of the picture half transparent in mid-loop.
      const ghostly = (i) => region(cell(sheet, i, 5, 48, 64), (_r, _g, _b, a) => a > 60 && a < 200).share;
      assert.ok(ghostly(12) < 2 * ghostly(0) + 0.01);

      await page.evaluate((time) => void (it.time = time), 5 * loop);
      assert.ok(difference(await capture(page, { width: 48, height: 64 }), cell(sheet, 0, 5, 48, 64)).mean < 0.5);
    }
  });
}

test("a distortion is captured at rest, and as a sheet of one transition", async () => {
  const page = await open(
    '<yuragi-distortion id="it" index="1"><img src="/red.png"><img src="/green.png"><img src="/blue.png"></yuragi-distortion>',
  );
  const still = await capture(page, { width: 600 });
  assert.equal(still.height, 400);
  assert.ok(isNear(centre(still), COLORS.green));
  const sheet = await capture(page, { width: 30, frames: 3, columns: 3 });
  assert.ok(
    isNear(centre(cell(sheet, 0, 3, 30, 20)), COLORS.green) && isNear(centre(cell(sheet, 2, 3, 30, 20)), COLORS.blue),
  );
});

test("a size past the limit is refused before anything is drawn, and a capture can be cancelled", async () => {
  const page = await open(stillTag("flame", 'id="it"'));
  const outcome = await page.evaluate(async () => {
    const draws = seen.draws;
    const asks = [
      { width: 5000 },
      { width: 10, height: 0 },
      { frames: 2000 },
      { width: 4000, frames: 9 },
      { width: "wide" },
    ];
    const messages = await Promise.all(
      asks.map((ask) => it.capture(ask).catch((error) => error.message.split("(): ")[1])),
    );
    messages.push(seen.draws - draws);
    const stop = new AbortController();
    return [
      ...messages,
      await it
        .capture({ frames: 100, signal: stop.signal, onProgress: () => stop.abort() })
        .catch((error) => error.name),
    ];
  });
  assert.deepEqual(outcome, [
    "width is 5000; the limit is 1 to 4096",
    "height is 0; the limit is 1 to 4096",
    "frames is 2000; the limit is 1 to 1024",
    "the sheet's width is 12000; the limit is 1 to 8192",
    "width is wide; the limit is 1 to 4096",
    0,
    "AbortError",
  ]);
});

test("a capture and a copy with the same pose show the frame that a tuned and zoomed tag stopped on", async () => {
  for (const [name, tuning] of [
    ["kusudama", "it.spin = 200"],
    ["flag", "it.wind = 1.7"],
  ]) {
    const page = await open(tag(name, 'id="it" time="7" orbit zoom'));
    await page.evaluate(`nextFrames(4).then(() => (${tuning}, nextFrames(4)))`);
    await page.mouse.move(100, 80);
    await page.mouse.wheel(0, 200);
    await page.waitForFunction("it.pose.zoom < 1");
    await page.evaluate("it.paused = true, settled()");
    const shown = await shot(page, "#it");
    assert.ok(difference(onBlack(await capture(page)), shown).mean < 0.5, name);
    const sheet = await capture(page, { frames: 2, columns: 2 });
    assert.ok(difference(onBlack(cell(sheet, 0, 2, 200, 160)), shown).mean < 0.5, "a sheet starts from it");

    await page.evaluate(() => {
      const { spin, wind, pose } = it;
      it.replaceWith(
        Object.assign(it.cloneNode(true), { spin, wind, paused: true, pose: JSON.parse(JSON.stringify(pose)) }),
      );
      return settled();
    });
    assert.ok(difference(await shot(page, "#it"), shown).mean < 0.05, name);
    await page.evaluate("it.pose = { time: 'late' }");
    assert.match(page.warnings.join(), /pose: expected/);
  }
});

test("in mid-transition, a capture has the same two slides and the same way between them", async () => {
  const page = await open(
    '<yuragi-distortion id="it" duration="2" easing="linear"><img src="/red.png"><img src="/green.png"><img src="/blue.png"></yuragi-distortion>',
  );
  await page.evaluate(() => {
    // Frames stop coming, so that the screen can be compared.
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      it.progress > 0 && it.progress < 0.7 ? (window.isStopped = 1) : request(callback);
    it.previous();
  });
  await page.waitForFunction("window.isStopped", null, { polling: 20 });
  assert.deepEqual(await page.evaluate("[it.pose.from, it.pose.to]"), [2, 0]);
  assert.ok(difference(await capture(page), await shot(page, "#it")).mean < 0.5);
});

test("without a loop, a sheet is as long as keeps the speed", async () => {
  const page = await open(stillTag("kusudama", 'id="it" time="0" texture="/first.png" pulse="0"'));
  assert.equal(await page.evaluate("Math.round(it.naturalLoop)"), 24);
  const sheet = await capture(page, { width: 64, height: 64, frames: 4, columns: 4 });
  const later = await capture(page, { width: 64, height: 64, after: 6 });
  await page.evaluate("it.time = 6");
  const wanted = await capture(page, { width: 64, height: 64 });
  assert.ok(difference(cell(sheet, 1, 4, 64, 64), wanted).mean < 0.5 && difference(later, wanted).mean < 0.5);
});

test("a capture in a hidden tab waits for no timer, which the browser would hold back", async () => {
  const page = await open(stillTag("flag", 'id="it"'));
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.setTimeout = window.requestAnimationFrame = () => 0;
  });
  assert.ok(region(await capture(page, { frames: 40 })).share > 0.1);
});
