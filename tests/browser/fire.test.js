// What both fires have: walls, shapes, wind, sparks and glow.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { capture, open, server, shot, stillTag } from "../support/browser.js";
import { difference, onBlack, pixel, region } from "../support/pixels.js";

server.routes["/pill.svg"] =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 260 50"><rect width="260" height="50" rx="25"/></svg>';
const isFire = (r) => r > 60;
const rows = (png, from, to) => ({
  ...png,
  height: to - from,
  data: png.data.subarray(4 * from * png.width, 4 * to * png.width),
});

/** Gives a function that sets options on the tag and looks. */
async function stage(name, attributes, width, height, background = "black") {
  const page = await open(
    stillTag(name, `id="it" ${attributes}`, `display:block;width:100vw;height:100vh;background:${background}`),
    { width, height },
  );
  return Object.assign(
    (values) => page.evaluate((values) => Object.assign(it, values).ready, values).then(() => shot(page)),
    { page },
  );
}

/** The most that a region's bounds reach over a few moments. */
async function reach(see, values, matches = isFire) {
  const all = [];
  for (const time of [1, 2.3, 3.9, 5.2, 7.7]) all.push(region(await see({ ...values, time }), matches));
  return {
    top: Math.min(...all.map(({ top }) => top)),
    left: Math.min(...all.map(({ left }) => left)),
    right: Math.max(...all.map(({ right }) => right)),
    bottom: Math.min(...all.map(({ bottom }) => bottom)),
  };
}

for (const name of ["flame", "toon-fire"]) {
  describe(name, () => {
    test("a wall burns along the whole bottom edge of any box, and never repeats", async () => {
      for (const [width, height] of [
        [80, 300],
        [2400, 70],
      ]) {
        const png = await (await stage(name, 'shape="wall"', width, height))();
        assert.equal(region(rows(png, height - 3, height), isFire).share, 1);
        assert.ok(region(png, isFire).top < 0.45 * height && region(rows(png, 0, 1), isFire).share < 0.01);
        const tall = Array.from({ length: width }, (_, x) =>
          Array.from({ length: height }, (_, y) => pixel(png, x, y)[0] / 255).reduce((a, b) => a + b),
        );
        const mean = tall.reduce((a, b) => a + b) / width;
        const likeness = (shift) =>
          tall.slice(shift).reduce((sum, each, x) => sum + (each - mean) * (tall[x] - mean), 0) / (width - shift);
        for (let shift = height; shift < width - 6 * height; shift++)
          assert.ok(likeness(shift) < 0.8 * likeness(0), `it repeats after ${shift} px`);
      }
    });

    test("flames on a mask take the room that there is", async () => {
      const { top, left, right } = await reach(await stage(name, 'mask="/pill.svg"', 300, 190), {});
      assert.ok(top > 0 && top < 40 && left > 0 && right < 300, `${[top, left, right]}`);
    });

    test("text is legible among its flames", async () => {
      const png = await (
        await stage(name, 'text="HH"', 300, 200)
      )({ style: "font:bold 70px sans-serif;display:block;width:300px;height:200px" });
      const [letters, flames] = [region(rows(png, 135, 200), (r, g) => r > 240 && g > 215), region(png, isFire)];
      assert.ok(letters.share > 0.08 && flames.top < 100, `${letters.share}, ${flames.top}`);
    });

    test("wind bends it, within its box, and leaves its base and its size alone", async () => {
      const see = await stage(name, "", 300, 400);
      const middle = ({ left, right }) => (left + right) / 2;
      // On average, since a tongue that pinches off changes the height of one frame.
      const measure = async (wind) => {
        const mean = { base: 0, tip: 0, bottom: 0, height: 0, share: 0 };
        for (let time = 1; time <= 10; time++) {
          const png = await see({ wind, time: 1.13 * time });
          const { top, bottom, height, share } = region(png, isFire);
          const [base, tip] = [rows(png, bottom - 25, bottom), rows(png, top, top + Math.round(height / 3))].map(
            (part) => middle(region(part, isFire)),
          );
          for (const [key, value] of Object.entries({ base, tip, bottom, height, share })) mean[key] += value / 10;
        }
        return mean;
      };
      const still = await measure(0);
      for (const wind of [-2, 1]) {
        const blown = await measure(wind);
        assert.ok((blown.tip - still.tip) * Math.sign(wind) > 15, `its tip moves by ${blown.tip - still.tip}`);
        assert.ok(Math.abs(blown.base - still.base) < 4 && Math.abs(blown.bottom - still.bottom) < 3);
        for (const size of ["height", "share"])
          assert.ok(Math.abs(blown[size] / still[size] - 1) < 0.1, `${size}: ${blown[size]} from ${still[size]}`);
        const { left, right } = await reach(see, { wind });
        assert.ok(left > 0 && right < 300);
      }
    });

    test("sparks and glow add to the same fire, follow from the time, and loop", async () => {
      for (const attributes of ["", 'shape="wall"', 'mask="/pill.svg"']) {
        const see = await stage(name, attributes, 300, 240);
        const [plain, glowing, sparking] = [
          await see(),
          await see({ glow: true }),
          await see({ glow: null, sparks: 2 }),
        ];
        assert.ok(difference(glowing, plain).mean > 0.5, `glow with ${attributes}: ${difference(glowing, plain).mean}`);
        assert.ok(
          difference(sparking, plain).max > 100 && difference(sparking, plain).mean < 2,
          `sparks with ${attributes}`,
        );
        assert.equal(region(rows(glowing, 0, 1), (r) => r > 12).share, 0, "no edge cuts the glow");

        const first = await see({ glow: 1, loop: 3, time: 0 });
        const [last, again] = [await see({ time: 2.9995 }), await see({ time: 0 })];
        assert.ok(difference(last, first).mean < 0.3 && difference(again, first).max === 0);
        assert.ok(difference(onBlack(await capture(see.page)), first).mean < 1);
      }
    });
  });
}

test("the flame stands on the bottom of its box in one piece, and reaches its top", async () => {
  const see = await stage("flame", "", 300, 400);
  const { top, bottom } = await reach(see, {});
  assert.ok(top < 60 && bottom > 370, `from ${top} to ${bottom}`);
  for (const time of [1, 4, 9, 16]) {
    const base = rows(await see({ time }), bottom - 14, bottom - 13);
    const { share, width } = region(base, isFire);
    assert.ok(width > 20 && share * 300 >= width - 1, `one lobe at ${time}`);
  }
});

test("on a light page the flame's faint tips are amber and not pink, and spirit has depth", async () => {
  const white = await (await stage("flame", "", 300, 400, "white"))();
  const isFaint = (_r, _g, b) => b > 130 && b < 220;
  const tips = rows(white, 0, 250);
  assert.ok(
    region(tips, (r, g, b) => isFaint(r, g, b) && g - b < 0.25 * (r - b)).share < 0.1 * region(tips, isFaint).share,
  );

  const spirit = await (await stage("flame", 'preset="spirit"', 300, 400))();
  const shares = [40, 100, 160, 215].map((level) => region(spirit, (_, g) => g >= level && g < level + 55).share);
  assert.ok(Math.min(...shares) > 0.1 * region(spirit).share, `${shares}`);
});

test("a toon fire's tongues pinch off", async () => {
  const see = await stage("toon-fire", 'shape="wall"', 600, 200);
  const png = await see();
  // What is lit and not joined to the bottom edge.
  const left = new Set(Array.from({ length: 600 * 200 }, (_, i) => i).filter((i) => png.data[4 * i] > 100));
  for (const queue = [600 * 199]; queue.length;) {
    const i = queue.pop();
    if (left.delete(i)) queue.push(i - 1, i + 1, i - 600, i + 600);
  }
  assert.ok(left.size > 40, `${left.size} pixels`);
});
