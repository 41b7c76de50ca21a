// What a visitor sees and does, in Firefox and WebKit. Chromium, which has tests of its own, supplies the right pixels.

import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { PNG } from "pngjs";
import { COLORS, paint } from "../support/fixtures.js";
import { centre, decode, difference, isNear, pixel, region } from "../support/pixels.js";
import { launch } from "./launch.js";
import { HEIGHT, NAMES, server, show, stillTag, WIDTH } from "./pages.js";

const COLUMNS = 4;
const VIEWPORT = { width: COLUMNS * WIDTH, height: 4 * HEIGHT };
const LOOKS = NAMES.flatMap((name) => ["default", "classic"].map((preset) => [name, preset]));
const GALLERY = LOOKS.map(([name, preset]) => stillTag(name, `preset="${preset}"`)).join("");

/** The box of the tag at `index`, cut from a screenshot. */
function cell(shot, index = 0, width = WIDTH, height = HEIGHT) {
  const columns = Math.floor(shot.width / width);
  const png = new PNG({ width, height });
  PNG.bitblt(shot, png, (index % columns) * width, Math.floor(index / columns) * height, width, height, 0, 0);
  return png;
}

/** Rasterisers differ at edges and in rounding, so a few pixels may be far off, and the rest a level or two. */
function assertAlike(actual, expected, label) {
  const lit = region(expected).share;
  assert.ok(lit > 0.01, `${label}: there is something to compare`);
  const levels = difference(actual, expected).mean / lit;
  assert.ok(levels < 4, `${label} differs by ${levels.toFixed(2)} levels a lit pixel`);
}

let reference;
before(async () => {
  const chromium = await launch("chromium", VIEWPORT);
  try {
    await show(chromium, GALLERY);
    reference = await chromium.screenshot();
  } finally {
    await chromium.close();
  }
});
after(() => server.close());

for (const engine of ["firefox", "webkit"]) {
  describe(engine, { timeout: 600_000 }, () => {
    let browser;
    before(async () => (browser = await launch(engine, VIEWPORT)));
    after(() => browser?.close());
    afterEach(async () => assert.deepEqual(await browser?.evaluate("window.problems ?? []"), []));

    /** Waits until `condition` holds in the page, and for that frame to be painted. */
    const until = (condition) =>
      browser.evaluate(`(async () => {
        const tag = document.body.firstElementChild;
        for (const end = performance.now() + 30000; !(${condition}); await nextFrames(1))
          if (performance.now() > end) throw new Error(${JSON.stringify(`Never true: ${condition}`)});
        await nextFrames();
      })()`);

    test("every effect draws Chromium's pixels, side by side", async (t) => {
      t.diagnostic(`${engine} ${browser.version}`);
      await show(browser, GALLERY);
      const shot = await browser.screenshot();
      LOOKS.forEach((look, i) => assertAlike(cell(shot, i), cell(reference, i), look.join(" ")));
    });

    // A lone tag shows the WebGL canvas itself, where several get copies.
    for (const name of NAMES) {
      test(`${name} draws Chromium's pixels alone`, async () => {
        await show(browser, stillTag(name));
        assertAlike(cell(await browser.screenshot()), cell(reference, 2 * NAMES.indexOf(name)), name);
      });
    }

    test("the inline file draws the same", async () => {
      await show(browser, stillTag(NAMES[0]), '<script src="/dist/yuragi.inline.js"></script>');
      assertAlike(cell(await browser.screenshot()), cell(reference), NAMES[0]);
    });

    test("a flame moves until it is paused", async () => {
      await show(browser, "<yuragi-flame></yuragi-flame>");
      const first = cell(await browser.screenshot());
      const time = await browser.evaluate("document.body.firstElementChild.time");
      await until(`tag.time > ${time + 0.3} && (tag.paused = true)`);
      await browser.evaluate("settled()");
      const second = cell(await browser.screenshot());
      assert.ok(difference(first, second).mean > 1);
      await browser.evaluate("nextFrames(10)");
      assert.equal(difference(second, cell(await browser.screenshot())).max, 0);
    });

    test("hover distorts to the second picture, and leaving goes back", async () => {
      await browser.pointer.move(WIDTH + 50, HEIGHT + 50);
      await show(
        browser,
        '<yuragi-distortion duration="1"><img src="/red.png"><img src="/blue.png"></yuragi-distortion>',
      );
      const shows = async (color) => isNear(centre(cell(await browser.screenshot())), color);
      assert.ok(await shows(COLORS.red));
      const draws = await browser.evaluate("seen.draws");

      await browser.pointer.move(WIDTH / 2, HEIGHT / 2);
      await until("tag.progress === 1");
      assert.ok(await shows(COLORS.blue));
      assert.ok((await browser.evaluate("seen.draws")) > draws, "WebGL drew it, and not the CSS fade");

      await browser.pointer.move(WIDTH + 50, HEIGHT + 50);
      await until("tag.progress === 0");
      assert.ok(await shows(COLORS.red));
    });

    test("a drag turns a tag with orbit, and no other", async () => {
      await show(browser, stillTag("flag", 'orbit yaw="0" pitch="0"') + stillTag("flag", 'yaw="0" pitch="0"'));
      const start = await browser.screenshot();
      for (const left of [0, WIDTH]) {
        await browser.pointer.move(left + 50, 60);
        await browser.pointer.down();
        for (let step = 1; step <= 4; step++) await browser.pointer.move(left + 50 + 25 * step, 60 + 10 * step);
        // Resting before letting go leaves no glide.
        await browser.evaluate("new Promise((resolve) => setTimeout(resolve, 600))");
        await browser.pointer.up();
      }
      await browser.evaluate("settled()");
      const [turned, fixed] = await browser.evaluate(() =>
        [...document.body.children].map(({ yaw, pitch }) => ({ yaw, pitch })),
      );
      assert.ok(Math.abs(turned.yaw + 45) < 5 && Math.abs(turned.pitch - 18) < 3, JSON.stringify(turned));
      assert.deepEqual(fixed, { yaw: 0, pitch: 0 });
      const end = await browser.screenshot();
      assert.ok(difference(cell(start), cell(end)).mean > 10);
      assertAlike(cell(end, 1), cell(start, 1), "the tag without orbit");
    });

    test("70 tags all draw, on at most 4 contexts", async () => {
      const tags = Array.from({ length: 70 }, (_, i) =>
        stillTag(NAMES[i % NAMES.length], 'style="width:80px;height:80px"'),
      );
      await show(browser, tags.join(""));
      const shot = await browser.screenshot();
      const small = (i) => cell(shot, i, 80, 80);
      tags.forEach((_, i) => assertAlike(small(i), small(i % NAMES.length), `tag ${i}`));
      assert.ok((await browser.evaluate("seen.contexts.length")) <= 4);
    });

    test("an SVG with only a viewBox makes a sharp flag of its own shape", async () => {
      const flat = 'paused pole="none" amplitude="0" light="0" yaw="0" pitch="0" fabric="sheet"';
      await show(
        browser,
        `<yuragi-flag ${flat} src="/square.svg"></yuragi-flag><yuragi-flag ${flat}><img src="/pennant.svg"></yuragi-flag>`,
      );
      const shot = await browser.screenshot();
      const [square, pennant] = [region(cell(shot)), region(cell(shot, 1))];
      assert.ok(square.height > HEIGHT / 2 && Math.abs(square.width - square.height) <= 2, JSON.stringify(square));
      const [left, right] = [-2, 2].map((dx) => pixel(shot, square.left + square.width / 2 + dx, HEIGHT / 2));
      assert.ok(left[0] > 100 && left[2] < 10 && right[2] > 100 && right[0] < 10, `${left} meets ${right}`);

      assert.ok(Math.abs(pennant.width / pennant.height - 2) < 0.1, JSON.stringify(pennant));
      const filled = (pennant.share * WIDTH * HEIGHT) / (pennant.width * pennant.height);
      assert.ok(Math.abs(filled - 0.5) < 0.05, `a triangle fills half of its box, not ${filled}`);
    });

    test("simulated cloth flies in a wind, and hangs without one", async () => {
      const flag = (wind) => stillTag("flag", `fabric="simulated" back="same" wind="${wind}"`);
      await show(browser, flag(1) + flag(0));
      const shot = await browser.screenshot();
      const [flying, hanging] = [region(cell(shot)), region(cell(shot, 1))];
      assert.ok(flying.share > 0.2 && hanging.width < flying.width / 2, JSON.stringify([flying, hanging]));
    });

    test("a large picture of fine lines shrinks as its <img> does, with no moiré", async () => {
      server.routes["/lines.png"] = paint(3000, 60, (u) => Array(3).fill(Math.floor(3000 * u) % 7 < 3 ? 255 : 0));
      const lines = '<img src="/lines.png"><img src="/lines.png">';
      await show(browser, `<yuragi-distortion progress="0.001" fit="fill">${lines}</yuragi-distortion>`);
      const shot = await browser.screenshot();
      const levels = Array.from({ length: WIDTH - 4 }, (_, x) => pixel(shot, x + 2, HEIGHT / 2)[0]);
      assert.ok(
        levels.every((level) => Math.abs(level - 109) < 25),
        `${Math.min(...levels)} to ${Math.max(...levels)}`,
      );
    });

    test("colours follow the theme, on a tag and on a mounted canvas", async () => {
      const theme = "<style>body { --c: red } body.dark { --c: blue }</style>";
      await show(browser, `<yuragi-flag color="var(--c)" paused></yuragi-flag><canvas></canvas>${theme}`);
      const draws = await browser.evaluate(async () => {
        const { mount } = await import("/dist/yuragi.js");
        await mount(document.querySelector("canvas"), "flag", { color: "var(--c)", paused: true }).ready;
        await window.nextFrames(4);
        document.body.className = "dark";
        return window.seen.draws;
      });
      await until(`seen.draws >= ${draws + 4}`);
      const shot = await browser.screenshot();
      for (const i of [0, 1]) assert.ok(region(cell(shot, i), (r, _, b) => b > 2 * r + 60).share > 0.1, `${i}`);
    });

    test("text stands on the line's baseline", async () => {
      const text = '<yuragi-toon-fire text="H" paused colors="red red blue"></yuragi-toon-fire>';
      await show(browser, `<div style="font:bold 50px sans-serif;color:lime;white-space:nowrap">H${text}</div>`);
      const shot = await browser.screenshot();
      const [plain, burning] = [1, 2].map((channel) => region(shot, (...color) => color[channel] > 128));
      assert.ok(Math.abs(plain.bottom - burning.bottom) <= 1, `${plain.bottom} beside ${burning.bottom}`);
    });

    test("capture() gives what the page shows", async () => {
      await show(browser, stillTag("distortion"));
      const bytes = await browser.evaluate(async () => {
        const png = await document.body.firstElementChild.capture();
        return [...new Uint8Array(await png.arrayBuffer())];
      });
      assertAlike(decode(bytes), cell(reference, 2 * NAMES.indexOf("distortion")), "the capture");
    });

    test("a lost context is replaced, with the same picture", async () => {
      await show(browser, stillTag(NAMES[0]));
      const draws = await browser.evaluate(() => {
        window.seen.contexts[0].getExtension("WEBGL_lose_context").loseContext();
        return window.seen.draws;
      });
      await until(`seen.draws > ${draws}`);
      await browser.evaluate("settled()");
      assertAlike(cell(await browser.screenshot()), cell(reference), NAMES[0]);
    });
  });
}

test("Firefox's guard against fingerprinting changes no colour and no map", { timeout: 600_000 }, async (t) => {
  const markup = GALLERY + stillTag("distortion", 'map="/noise.png"') + stillTag("toon-fire", 'noise="/noise.png"');
  const shots = [];
  for (const [engine, prefs] of [["chromium"], ["firefox", { "privacy.resistFingerprinting": true }]]) {
    const browser = await launch(engine, { ...VIEWPORT, prefs });
    t.after(browser.close);
    // The guard claims a pixel ratio of 2, and that the visitor has no preferences.
    await show(browser, `<script>devicePixelRatio = 1</script>${markup}`);
    const isScrambled = "new OffscreenCanvas(4, 4).getContext('2d').getImageData(0, 0, 4, 4).data.some(Boolean)";
    assert.equal(await browser.evaluate(isScrambled), !!prefs);
    shots.push(await browser.screenshot());
  }
  for (let i = 0; i < LOOKS.length + 2; i++) assertAlike(cell(shots[1], i), cell(shots[0], i), `tag ${i}`);
});
