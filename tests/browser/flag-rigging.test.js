// The pole, the hoist and the two sides of a flag, in both fabrics that hang; and how the cloth looks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { capture, open, server, shot } from "../support/browser.js";
import { COLORS, paint } from "../support/fixtures.js";
import { centre, difference, isNear, onBlack, pixel, region } from "../support/pixels.js";

const isPole = (r, g, b) => g > 70 && g > 1.5 * r && g > 1.5 * b;
const isRed = (r, g, b) => r > 70 && r > 2 * g && r > 2 * b;
const isBlue = (r, g, b) => b > 70 && b > 2 * r && b > 2 * g;
const middleOf = ({ left, right }) => (left + right) / 2;

for (const [name, width, height] of [
  ["square", 40, 40],
  ["wide", 70, 40],
  ["tall", 30, 40],
])
  server.routes[`/red-${name}.png`] = paint(width, height, () => COLORS.red);
server.routes["/halves.png"] = paint(60, 40, (u) => (u < 0.5 ? COLORS.red : COLORS.blue));

const flag = (attributes, [width, height] = [200, 300]) =>
  `<yuragi-flag id="it" ${attributes} src="/red.png" pole-color="lime" style="width:${width}px;height:${height}px"></yuragi-flag>`;
const still = (attributes, size) => flag(`${attributes} paused time="2"`, size);

async function withOptions(page, options) {
  await page.evaluate((options) => Object.assign(it, options).ready, options);
  return onBlack(await capture(page));
}

for (const fabric of ["cloth", "simulated"]) {
  test(`${fabric}: equal boxes give equal poles, from top to bottom, and flags of one height`, async () => {
    const page = await open(still(`fabric="${fabric}"`));
    const first = await withOptions(page, {});
    const pole = region(first, isPole);
    assert.ok(pole.top < 12 && pole.bottom === 300, JSON.stringify(pole));
    const hoistOf = (png) =>
      Array.from({ length: 300 }, (_, y) => isRed(...pixel(png, pole.right + 5, y))).filter(Boolean).length;
    for (const name of ["square", "wide", "tall"]) {
      const png = await withOptions(page, { src: `/red-${name}.png` });
      assert.deepEqual({ ...region(png, isPole), share: 0 }, { ...pole, share: 0 }, name);
      assert.ok(Math.abs(hoistOf(png) / hoistOf(first) - 1) < 0.1, name);
    }

    await page.evaluate("it.style.height = '450px'");
    const taller = await withOptions(page, { src: "/red.png" });
    assert.ok(region(taller, isPole).height > 430);
    assert.ok(Math.abs(region(taller, isRed).width / region(first, isRed).width - 1) < 0.1, "the flag keeps its size");
  });

  test(`${fabric}: hoist sets its height, and a change runs it there`, async () => {
    const page = await open(still(`fabric="${fabric}"`));
    const heights = [];
    for (const hoist of [1, 0.5, 0]) heights.push(region(await withOptions(page, { hoist }), isRed));
    const [up, half, down] = heights;
    assert.ok(up.top < 30 && down.bottom > 265 && down.bottom < 300);
    assert.ok(Math.abs((half.top + half.bottom) / 2 - 150) < 20);

    // In still air too, where nothing else moves.
    await page.evaluate("Object.assign(it, { wind: 0, hoist: 1 }).ready.then(() => ((it.paused = false), it.ready))");
    const way = await page.evaluate(async () => {
      const way = [1];
      for (it.hoist = 0; way.at(-1) > 0; await nextFrames(1)) way.push(it.pose.cloth[0]);
      return way;
    });
    assert.ok(way.some((hoist) => hoist > 0.02 && hoist < 0.98) && way.every((hoist, i) => !i || hoist <= way[i - 1]));
    assert.ok(region(await shot(page, "#it"), isRed).top > 70);
  });

  test(`${fabric}: the back mirrors the picture, repeats it, or is another`, async () => {
    const page = await open(still(`fabric="${fabric}" src="/halves.png"`));
    const isRedOnLeft = (png) => middleOf(region(png, isRed)) < middleOf(region(png, isBlue));
    const front = await withOptions(page, {});
    assert.ok(isRedOnLeft(front));
    assert.ok(!isRedOnLeft(await withOptions(page, { yaw: 180 })));
    assert.ok(isRedOnLeft(await withOptions(page, { back: "same" })));
    const other = await withOptions(page, { back: "/blue.png" });
    assert.ok(region(other, isRed).share < 0.01 && region(other, isBlue).share > 0.2);
    assert.ok(difference(await withOptions(page, { yaw: -12 }), front).mean < 0.5);
    assert.deepEqual([page.warnings, page.errors], [[], []]);
  });

  test(`${fabric}: it flies left unmirrored, and swings round with the wind`, async () => {
    const page = await open(still(`fabric="${fabric}" src="/halves.png"`));
    const order = async (options) => {
      const png = await withOptions(page, options);
      const parts = Object.entries({ pole: isPole, red: isRed, blue: isBlue });
      const places = parts.map(([name, matches]) => [name, middleOf(region(png, matches))]);
      return `${places.toSorted((a, b) => a[1] - b[1]).map(([name]) => name)}`;
    };
    assert.equal(await order({}), "pole,red,blue");
    assert.equal(await order({ flies: "left" }), "red,blue,pole");
    assert.equal(await order({ flies: "right", windDirection: 180 }), "blue,red,pole");
    assert.ok(region(await withOptions(page, { windDirection: 80 })).width < 90);
  });

  test(`${fabric}: a gale and a calm differ in a still, and still air lets it hang`, async () => {
    const page = await open(still(`fabric="${fabric}"`));
    const shapeOf = async (options) => {
      const { width, height } = region(await withOptions(page, options), isRed);
      return height / width;
    };
    const [gale, calm, limp] = [await shapeOf({ wind: 2 }), await shapeOf({ wind: 0.45 }), await shapeOf({ wind: 0 })];
    assert.ok(calm > 1.2 * gale && limp > 2, `${[gale, calm, limp]}`);
  });
}

test("the pole has a finial, and a halyard once it is thick enough for one", async () => {
  const page = await open(still("", [400, 480]));
  const png = await withOptions(page, {});
  const across = (png, y, matches) =>
    Array.from({ length: png.width }, (_, x) => matches(...pixel(png, x, y))).filter(Boolean).length;
  const isRope = (r, g, b) => r > 60 && Math.abs(r - g) < 20 && b > 0.7 * r;
  assert.ok(across(png, region(png, isPole).top + 8, isPole) > 1.5 * across(png, 400, isPole));
  assert.ok(across(png, 330, isRope) > 0);
  await page.evaluate("it.style = 'width:32px;height:48px'");
  const small = await withOptions(page, {});
  assert.ok(across(small, 40, isPole) > 0 && !across(small, 40, isRope));
});

test("a large flag has a weave, a hem and shadows in its own colours, and a small one stays crisp", async () => {
  const flat = 'pole="none" amplitude="0" wind="2" yaw="0" pitch="0" fov="1"';
  const page = await open(still(flat, [630, 420]));
  const png = await withOptions(page, {});
  const { top, bottom } = region(png);
  const mean = (y) => Array.from({ length: 200 }, (_, x) => pixel(png, 300 + x, y)[0]).reduce((a, b) => a + b) / 200;
  const steps = Array.from({ length: 60 }, (_, x) =>
    Math.abs(pixel(png, 300 + x, 211)[0] - pixel(png, 301 + x, 211)[0]),
  );
  assert.ok(steps.filter(Boolean).length > 25 && Math.max(...steps) < 12, "a faint weave");
  assert.ok(
    Math.min(...[4, 5, 6, 7, 8, 9, 10, 11].map((inset) => mean(bottom - inset))) < mean(top + 200) - 8,
    "a hem",
  );
  assert.ok(isNear(centre(png), COLORS.red, 20));
  assert.ok(
    region(await withOptions(page, { light: 0 }), (r) => r === COLORS.red[0]).share > 0.8,
    "unlit, it is plain",
  );

  const waving = await withOptions(page, { light: 1, amplitude: 1, src: "/white.png" });
  assert.ok(region(waving, (r) => r > 90 && r < 205).share > 0.02, "folds are in shadow");
  assert.ok(region(waving, (r, _, b) => r > b + 4).share > 0.005, "the light through them is warm");

  await page.evaluate("it.style = 'width:32px;height:22px'");
  const small = await withOptions(page, { amplitude: 0, src: "/halves.png" });
  assert.ok(region(small, (r, _, b) => r > 60 && b > 60).width <= 2, "its colours meet in a line");
});

for (const name of ["flag", "flame", "toon-fire", "kusudama"]) {
  test(`${name}: neighbours are out of step until they are given a time`, async () => {
    const page = await open(`<yuragi-${name} paused style="width:120px;height:120px"></yuragi-${name}>`.repeat(3));
    const gaps = async () => {
      const pngs = [];
      for (const i of [0, 1, 2]) pngs.push(await shot(page, `yuragi-${name} >> nth=${i}`));
      return pngs.map((png, i) => difference(png, pngs[(i + 1) % 3]).mean);
    };
    assert.ok(Math.min(...(await gaps())) > 0.5);
    assert.deepEqual(await page.evaluate("[...document.body.children].map(({ time }) => time)"), [0, 0, 0]);
    await page.evaluate("[...document.body.children].forEach((tag) => (tag.time = 0)), settled()");
    assert.ok(Math.max(...(await gaps())) < 0.05);
  });
}
