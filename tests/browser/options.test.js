// Reading options, as people and frameworks give them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, open, shot, stillTag, tag } from "../support/browser.js";
import { difference, region } from "../support/pixels.js";

const read = (page, cases) =>
  page.evaluate(
    (cases) =>
      cases.map(([effect, name, text]) => {
        const element = document.createElement(`yuragi-${effect}`);
        element.setAttribute(name, text);
        return element[name.replace(/-?fps/, "Fps")];
      }),
    cases,
  );

test("values as people type them read as clean ones do", async () => {
  const page = await open("");
  const cases = [
    ["flame", "wind", " +.5\n", 0.5],
    ["flame", "wind", "0,5", 0.5],
    ["flame", "wind", "0,125", 0.125],
    ["flame", "wind", "−1.5", -1.5],
    ["flame", "wind", "０．５", 0.5],
    ["flame", "wind", "5e-1", 0.5],
    ["flame", "wind", "", 0],
    ["flame", "yaw", "90deg", 90],
    ["flame", "yaw", "45 °", 45],
    ["flame", "yaw", "0.5turn", 180],
    ["flame", "loop", "2500ms", 2.5],
    ["flame", "distance", "auto", null],
    ["flame", "maxfps", "30", 30],
    ["flame", "size", "1, 2,3", [1, 2, 3]],
    ["flame", "size", "[1 × 2 x 3]", [1, 2, 3]],
    ["flame", "preset", " Candle ", "candle"],
    ["flame", "orbit", "", true],
    ["flame", "orbit", "orbit", true],
    ["flame", "orbit", "False", false],
    ["flame", "color", "ff8800", "#ff8800"],
    ["toon-fire", "colors", "red,rgb(1, 2, 3)  oklch(70% 0.2 30 / 0.5);", "red rgb(1, 2, 3) oklch(70% 0.2 30 / 0.5)"],
    ["distortion", "progress", "50%", 0.5],
    ["distortion", "duration", "2s", 2],
    ["distortion", "autoplay", "", 4],
    ["distortion", "autoplay", "false", null],
  ];
  assert.deepEqual(
    await read(page, cases),
    cases.map((each) => each[3]),
  );
  assert.deepEqual(page.warnings, []);
});

test("a bad value warns once with the allowed values, then falls back or clamps", async () => {
  const page = await open("");
  const cases = [
    ["flag", "wind", "lots", 1, "a number from 0 to 2; using 1"],
    ["flag", "wind", "9", 2, "a number from 0 to 2; using 2"],
    ["flame", "time", "1,000", 0, "a number from -10000000000 to 10000000000; using 0"],
    ["flame", "size", "2 4", [2.4, 4, 2.4], "three numbers from 0.1 to 10; using 2.4,4,2.4"],
    ["flame", "color", "blurple", null, "a CSS colour; using none"],
    ["flame", "color", "inherit", null, "a CSS colour; using none"],
    ["flame", "quality", "best", "auto", "one of auto, exact; using auto"],
    ["kusudama", "rows", "7.6", 8, "a whole number from 2 to 128; using 8"],
    ["distortion", "map", "cloud", "clouds", "clouds, waves, ripple, blinds, cells, or a picture's URL; using clouds"],
  ];
  assert.deepEqual(
    await read(page, cases),
    cases.map((each) => each[3]),
  );
  await read(page, cases);
  assert.deepEqual(
    page.warnings,
    cases.map(([effect, name, text, , fix]) => `<yuragi-${effect}> ${name}="${text}": expected ${fix}`),
  );
});

test("every default and preset can be read", async () => {
  const page = await open("");
  const cases = EFFECTS.flatMap(({ name, options, presets }) => [
    ...options.filter((option) => option.default).map((option) => [name, option.name, option.default]),
    ...Object.values(presets).flatMap((preset) => Object.entries(preset).map((pair) => [name, ...pair])),
  ]);
  assert.ok(!(await read(page, cases)).includes(null));
  assert.deepEqual(page.warnings, []);
});

test("an option beats its preset in either order, and null restores the preset's value", async () => {
  const page = await open('<yuragi-flame id="a" fov="20" preset="classic"></yuragi-flame>', {
    reducedMotion: "reduce",
  });
  assert.deepEqual(
    await page.evaluate("[a.fov, a.pitch, (a.fov = null, a.fov), (a.preset = undefined, a.fov), a.pitch]"),
    [20, 45, 75, 30, 8],
  );
});

test("properties set before the upgrade count, and no tag touches its attributes or children", async () => {
  const page = await open(EFFECTS.map(({ name }) => tag(name, 'alt="An effect" orbit')).join(""), {
    head: "",
    wait: false,
  });
  const outcome = await page.evaluate(async () => {
    const flame = Object.assign(document.querySelector("yuragi-flame"), { wind: 1.5, size: [1, 2, 3] });
    const before = document.body.innerHTML;
    await import("/dist/yuragi.js");
    await settled();
    flame.turbulence = 2;
    await settled();
    return [flame.wind, flame.size, Object.hasOwn(flame, "wind"), document.body.innerHTML === before];
  });
  assert.deepEqual(outcome, [1.5, [1, 2, 3], false, true]);
});

test("setting options a hundred times makes no canvas, context or shader", async () => {
  const page = await open(stillTag("flag", 'id="it" src="/first.png"'));
  const count =
    "[seen.contexts.length, seen.compiles, seen.objects, (window.first ??= it.shadowRoot.querySelector('canvas')).isConnected]";
  const before = await page.evaluate(count);
  await page.evaluate(async () => {
    for (let i = 0; i < 100; i++) {
      Object.assign(it, { src: "/first.png", color: `hsl(${i} 80% 60%)`, light: i / 100, pole: "side" });
      if (i % 10 === 0) await it.ready;
    }
    await it.ready;
  });
  assert.deepEqual(await page.evaluate(count), before);
});

test("a picture property takes any TexImageSource, and a repainted canvas when set again", async () => {
  const page = await open('<yuragi-flag id="it" paused></yuragi-flag>');
  for (const kind of ["canvas", "offscreen", "data", "bitmap", "frame", "blob", "url", "repainted"]) {
    const channel = kind.length % 3;
    await page.evaluate(
      async ([kind, channel]) => {
        const canvas = (window.canvas ??= document.createElement("canvas"));
        const offscreen = new OffscreenCanvas(30, 20);
        const fill = (target, fillStyle) =>
          Object.assign(target.getContext("2d"), { fillStyle }).fillRect(0, 0, 300, 150);
        if (kind === "repainted") {
          fill(canvas, "white");
          await Object.assign(it, { src: canvas }).ready;
        }
        for (const target of [canvas, offscreen]) fill(target, ["red", "lime", "blue"][channel]);
        const make = {
          offscreen: () => offscreen,
          data: () => canvas.getContext("2d").getImageData(0, 0, 30, 20),
          bitmap: () => createImageBitmap(canvas),
          frame: () => new VideoFrame(canvas, { timestamp: 0 }),
          blob: () => offscreen.convertToBlob(),
          url: () => new URL(canvas.toDataURL()),
        };
        it.src = (await make[kind]?.()) ?? canvas;
        await it.ready;
      },
      [kind, channel],
    );
    assert.ok(
      region(await shot(page), (...color) => color[channel] > 120 && color[(channel + 1) % 3] < 60).share > 0.08,
      kind,
    );
  }
});

test("colours may be variables or currentColor", async () => {
  const plain = await shot(await open(stillTag("toon-fire", 'colors="teal pink gold"')));
  const styled = `<div style="--outer:teal;color:pink">${stillTag("toon-fire", 'colors="var(--outer) currentColor color-mix(in srgb, gold, gold)"')}</div>`;
  assert.equal(difference(await shot(await open(styled)), plain).max, 0);
});

for (const [name, option, value] of [
  ["flag", "wind", 1.02],
  ["kusudama", "spin", 16],
  ["toon-fire", "speed", 3],
]) {
  test(`changing the ${name}'s ${option} late on the clock makes no jump`, async () => {
    const page = await open(tag(name, 'id="it" time="100020"'), { width: 200, height: 160 });
    await page.waitForFunction("it.time > 100020.05");
    await page.evaluate("it.paused = true, it.ready");
    const before = await shot(page);
    await page.evaluate(`it.${option} = ${value}, it.ready`);
    assert.ok(difference(await shot(page), before).mean < 2);
  });
}
