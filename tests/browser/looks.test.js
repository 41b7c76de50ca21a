// What each effect should look like.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, open, shot, stillTag } from "../support/browser.js";
import { COLORS } from "../support/fixtures.js";
import { centre, decibels, difference, isNear, pixel, lowestPatch, region } from "../support/pixels.js";

const FULL = "width:100vw;height:100vh";
const onWhite = (markup) => `<div style="background:white;height:100vh">${markup}</div>`;
const look = async (markup, options) => shot(await open(markup, options));

const FLAMES = [
  ...Object.keys(EFFECTS[0].presets).map((preset) => ({ preset })),
  {},
  { preset: "classic", distance: 6, fov: 45, pitch: 12 },
  { turbulence: 0, swirl: 2 },
  { turbulence: 0.3, swirl: 2, intensity: 4 },
  // Each end of each range.
  ...EFFECTS[0].options
    .filter(({ group, kind }) => group === "own" && kind === "number")
    .flatMap(({ name, min, max }) => [min, max].map((end) => ({ [name]: end })))
    .filter(({ intensity }) => intensity !== 0),
  ...["wick", "shell"].map((profile) => ({ profile })),
  ...["10 1 10", "0.5 10 0.5", "1 4 10"].map((size) => ({ size })),
  { tone: "clip" },
  { color: "blue" },
  { fov: 150 },
  { pitch: 90 },
  { distance: 1.5 },
];

test("the flame's auto quality is within 40 dB of exact, for every preset and option", async () => {
  const page = await open("", { width: 360, height: 560 });
  const lookWith = async (values) => {
    await page.evaluate((values) => {
      const flame = Object.assign(document.createElement("yuragi-flame"), { paused: true, time: 2.3, ...values });
      flame.style.cssText = "width:100vw;height:100vh";
      document.body.replaceChildren(flame);
      return flame.ready;
    }, values);
    return shot(page);
  };
  const short = [];
  for (const values of FLAMES) {
    const score = decibels(await lookWith({ ...values, quality: "exact" }), await lookWith(values));
    if (!(score >= 40)) short.push(`${score.toFixed(1)} dB for ${JSON.stringify(values)}`);
  }
  assert.deepEqual(short, []);
  await lookWith({});
  assert.ok(
    await page.evaluate(
      "((canvas) => canvas.height < 0.8 * canvas.clientHeight)(document.body.firstChild.shadowRoot.querySelector('canvas'))",
    ),
  );
});

test("without float targets, the flame keeps its white heart", async () => {
  const before = () => {
    const gl = WebGL2RenderingContext.prototype;
    const { getExtension, getSupportedExtensions } = gl;
    gl.getExtension = function (name) {
      return name.includes("color_buffer") ? null : getExtension.call(this, name);
    };
    gl.getSupportedExtensions = function () {
      return getSupportedExtensions.call(this).filter((name) => !name.includes("color_buffer"));
    };
  };
  const flames = ["default", "candle", "gas"].map((preset) =>
    stillTag("flame", `preset="${preset}"`, "width:200px;height:400px"),
  );
  const score = decibels(await look(flames.join(""), { before }), await look(flames.join("")));
  assert.ok(score > 36 && score < Infinity, `${score} dB`);
});

test("the flame is as bright at any spacing, and does not pop as it turns", async () => {
  const page = await open(stillTag("flame"), { width: 200, height: 160 });
  const lookWith = async (values) => {
    await page.evaluate((values) => Object.assign(document.body.firstElementChild, values).ready, values);
    return shot(page);
  };
  const light = ({ data }) => data.reduce((sum, level, i) => sum + (i % 4 < 3 ? level : 0), 0);
  const ratio = light(await lookWith({ spacing: 0.02 })) / light(await lookWith({ spacing: 0.2 }));
  assert.ok(ratio > 0.85 && ratio < 1.15, `${ratio}`);

  // Through the views along an axis and an edge, where the sweep changes its starting corner.
  for (const yaw of [0, 45, 90]) {
    const [before, after] = [await lookWith({ yaw: yaw - 0.05, pitch: 0 }), await lookWith({ yaw: yaw + 0.05 })];
    assert.ok(difference(before, after).max < 16, `at ${yaw}`);
  }
});

test("the flame takes a colour", async () => {
  const blue = await look(stillTag("flame", 'color="blue"'));
  assert.ok(region(blue, (r, _, b) => b > r + 60).share > 0.005);
  assert.equal(region(blue, (r, _, b) => r > b).share, 0);
});

test("a dark colour gives a dark flame", async () => {
  for (const [color, level] of [
    ["#333", 0x33],
    ["black", 0],
  ]) {
    const flame = await look(onWhite(stillTag("flame", `color="${color}"`)));
    assert.ok(region(flame, (...rgb) => isNear(rgb, [level, level, level], 12)).share > 0.003, color);
    assert.equal(region(flame, (r) => r < level - 2).share, 0);
  }
});

test("a kusudama's paper shows through its picture, whose middle faces the front", async () => {
  const ball = (more) =>
    look(`<yuragi-kusudama paused pitch="0" colors="red red red" ${more} style="${FULL}"></yuragi-kusudama>`);
  const [plain, printed] = [await ball(""), await ball('texture="/cut-out.png"')];
  assert.ok(Math.abs(region(printed).share - region(plain).share) < 0.002);
  assert.ok(centre(printed)[2] > 120);
  assert.ok(isNear(centre(await ball('texture="/cut-out.png" yaw="180"')), centre(plain), 30));
  const halves = await ball('texture="/square.svg"');
  assert.ok(pixel(halves, 290, 240)[0] > 100 && pixel(halves, 350, 240)[2] > 100);
});

test("on white, a flame has no soot and a cut-out picture no grey fringe", async () => {
  const flame = await look(onWhite(stillTag("flame")));
  assert.ok(region(flame, (_r, _g, b) => b < 150).share > 0.005);
  assert.equal(region(flame, (r) => r < 250).share, 0);

  const pair = '<img src="/cut-out.png" alt=""><img src="/cut-out.png" alt="">';
  const flag = '<yuragi-flag src="/cut-out.png" pole="none" light="0" paused></yuragi-flag>';
  const cutOuts = await look(
    onWhite(`<yuragi-distortion progress="0.5" style="width:250px">${pair}</yuragi-distortion>${flag}`),
  );
  assert.equal(region(cutOuts, (r) => r < 250).share, 0);
});

test("a white flag shows on a white page", async () => {
  const flag = await look(onWhite('<yuragi-flag src="/white.png" pole="none" paused></yuragi-flag>'));
  assert.ok(region(flag, (r) => r < 250).share > 0.1);
  assert.equal(region(flag, (r) => r < 110).share, 0);
});

const flatFlag = (src, more = "") =>
  `<yuragi-flag src="${src}" amplitude="0" wind="2" light="0" pole="none" fov="1" pitch="0" ${more} yaw="0" style="${FULL}"></yuragi-flag>`;

test("a flag keeps the shape of an SVG that has only a viewBox, sharply, on both sides", async () => {
  const square = await look(flatFlag("/square.svg", 'fabric="sheet"'));
  const cloth = region(square);
  assert.ok(Math.abs(cloth.width - cloth.height) <= 2 && cloth.height > 440);
  assert.ok(region(square, (r, _, b) => r > 20 && b > 20).width <= 3, "the colours meet in a line");
  assert.ok(pixel(square, 200, 240)[0] > 100);
  assert.ok(pixel(await look(flatFlag("/square.svg", 'yaw="180"')), 200, 240)[2] > 100, "the back is the mirror image");

  const pennant = region(await look(flatFlag("/pennant.svg")));
  assert.ok(Math.abs(pennant.width / pennant.height - 2) < 0.1);
  assert.ok(
    Math.abs((pennant.share * 640 * 480) / (pennant.width * pennant.height) - 0.5) < 0.03,
    "the rest is cut out",
  );
});

test("a flag is held at the pole, waves most at the fly, and hangs in still air", async () => {
  const flag = (more) => look(`<yuragi-flag src="/first.png" paused ${more} style="${FULL}"></yuragi-flag>`);
  const [early, late] = [await flag('time="1"'), await flag('time="1.5"')];
  const { left, width } = region(early);
  const moved = (x) =>
    Array.from({ length: 480 }, (_, y) => !isNear(pixel(early, x, y), pixel(late, x, y), 30)).filter(Boolean).length;
  assert.equal(moved(left + 0.02 * width), 0);
  assert.ok(moved(left + 0.85 * width) > 100);
  const limp = region(await flag('wind="0"'));
  assert.ok(limp.height > 2.5 * limp.width);
});

test("folds leave no specks where a flag is cut out", async () => {
  for (const wind of [0, 0.1, 0.2]) {
    const attributes = `src="/cut-out.png" pole="none" wind="${wind}" light="0" paused`;
    const flag = await look(`<yuragi-flag ${attributes} style="${FULL}"></yuragi-flag>`);
    const [faint, solid] = [region(flag, (r) => r > 2), region(flag, (r) => r > 128)];
    assert.ok(solid.height > 100 && faint.height < solid.height + 20, `${faint.height} beside ${solid.height}`);
  }
});

test("a toon fire has three flat colours with smooth edges, in the same proportions in any box", async () => {
  const fire = (width, more = "") =>
    look(stillTag("toon-fire", `colors="red lime blue" ${more}`, FULL), { width, height: 240 });
  const narrow = await fire(240, 'shape="wall"');
  const shares = [0, 1, 2].map((channel) => region(narrow, (...color) => color[channel] === 255).share);
  assert.ok(shares.every((share) => share > 0.03));
  const blended = region(narrow).share - shares.reduce((a, b) => a + b);
  assert.ok(blended > 0.005 && blended < 0.06, `${blended}`);

  const wide = await fire(720, 'shape="wall"');
  let unlike = 0;
  for (let i = 0; i < 240 * 240; i++)
    unlike += !isNear(pixel(wide, (i % 240) + 240, i / 240), pixel(narrow, i % 240, i / 240), 130);
  assert.ok(unlike < 240, `${unlike} pixels`);
  const campfire = region(await fire(720));
  assert.ok(campfire.width < 240 && campfire.top > 0);
});

test("black noise leaves no specks where there is no heat", async () => {
  const page = await open(stillTag("toon-fire", 'preset="classic" colors="red lime blue"', FULL));
  await page.evaluate(() => Object.assign(document.body.firstElementChild, { noise: new ImageData(4, 4) }).ready);
  assert.ok(isNear(pixel(await shot(page), 320, 60), [255, 0, 0]));
});

test("flames rise from a mask, and from text in the tag's font", async () => {
  const isMask = (_r, _g, b) => b > 200;
  const logo = await look(stillTag("toon-fire", 'colors="red lime blue" mask="/cut-out.png"', FULL));
  const [disc, flames] = [lowestPatch(logo, isMask), region(logo)];
  assert.ok(Math.abs(disc.width - disc.height) <= 2);
  assert.ok(disc.top - flames.top > 2 * (flames.bottom - disc.bottom) && flames.top > 0);

  const text = async (px) =>
    lowestPatch(
      await look(stillTag("toon-fire", 'colors="red lime blue" text="HH"', `font:bold ${px}px sans-serif`)),
      isMask,
    );
  const [small, large] = [await text(50), await text(100)];
  assert.ok(Math.abs(large.width / small.width - 2) < 0.1 && Math.abs(large.height - 73) < 6, `${large.height}`);
});

test("the kusudama is mirror-symmetric only with alternating diagonals", async () => {
  const lopsided = async (split) => {
    const ball = await look(
      `<yuragi-kusudama preset="classic" paused pitch="0" yaw="90" colors="black black white" split="${split}" style="${FULL}"></yuragi-kusudama>`,
    );
    let count = 0;
    for (let i = 0; i < 320 * 480; i++)
      count += !isNear(pixel(ball, i % 320, i / 320), pixel(ball, 639 - (i % 320), i / 320), 130);
    return count;
  };
  assert.ok((await lopsided("alternating")) < 50);
  assert.ok((await lopsided("uniform")) > 1000);
});

test("pictures of different shapes both stay undistorted", async () => {
  const pair = '<img src="/tall-circle.png" alt=""><img src="/wide-circle.png" alt="">';
  for (const fit of ["cover", "contain"]) {
    for (const progress of [0.01, 0.99]) {
      const circle = region(
        await look(
          `<yuragi-distortion fit="${fit}" progress="${progress}" style="width:561px;height:372px">${pair}</yuragi-distortion>`,
        ),
        (r) => r > 140,
      );
      assert.ok(circle.width > 60 && Math.abs(circle.width - circle.height) <= 2, `${fit} at ${progress}`);
    }
  }
});

test("the change between the <img> and the canvas cannot be seen", async () => {
  const pair =
    '<img src="/first.png" alt="" style="object-position:right 10px top 20%"><picture><img src="/second.png" alt=""></picture>';
  for (const fit of ["cover", "contain", "fill"]) {
    const page = await open(
      `<yuragi-distortion fit="${fit}" style="width:301px;height:377px">${pair}</yuragi-distortion>`,
    );
    const at = async (progress) => {
      await page.evaluate((progress) => Object.assign(document.body.firstElementChild, { progress }).ready, progress);
      return [await shot(page, "yuragi-distortion"), await page.locator("canvas").count()];
    };
    for (const [rest, nearly] of [
      [0, 0.001],
      [1, 0.999],
    ]) {
      const [[image, noCanvas], [drawn, oneCanvas]] = [await at(rest), await at(nearly)];
      assert.deepEqual([noCanvas, oneCanvas], [0, 1]);
      assert.ok(difference(image, drawn).mean < 1, `${fit} at ${rest}: ${difference(image, drawn).mean}`);
    }
  }
});

test("other children show on top", async () => {
  const box = `<div style="width:40px;height:40px;background:rgb(${COLORS.green})"></div>`;
  for (const name of ["flame", "distortion"]) {
    const markup = stillTag(name, "", `${FULL};display:grid;place-items:center`).replace("</", `${box}</`);
    assert.ok(isNear(centre(await look(markup)), COLORS.green), name);
  }
});
