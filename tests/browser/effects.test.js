// What holds for every effect, option and preset, so that a new one is covered at once.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { EFFECTS, open, shot, stillTag, tag } from "../support/browser.js";
import { difference, region } from "../support/pixels.js";

/** These change behaviour and not one still frame; other files test them. */
const UNSEEN =
  "alt poster max-fps speed paused orbit zoom duration easing trigger autoplay stir back burn flow shader uniforms controls labels".split(
    " ",
  );

function otherValues(option) {
  switch (option.kind) {
    case "number": {
      const usual = Number(option.default || Math.min(option.max, 3));
      const step =
        option.unit === "degrees" ? 25 : option.unit === "count" ? 1 : Math.min(option.max - option.min, 3) / 5;
      return [usual + step <= option.max ? usual + step : usual - step];
    }
    case "size":
      return ["3 2 1"];
    case "boolean":
      return [""];
    case "choice":
      return option.names.filter((name) => name !== option.default);
    case "colors":
      return [["teal", "rgb(200 40 200)", "#ff0"].slice(0, option.count).join(" ")];
    case "data":
      return [...option.names.filter((name) => name !== option.default), "/noise.png"];
    case "lettering":
      return ["Hi"];
    default:
      return ["/pennant.svg"];
  }
}

async function set(page, name, value) {
  await page.evaluate(
    async ([name, value]) => {
      const element = document.body.firstElementChild;
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
      await element.ready;
    },
    [name, value],
  );
  return shot(page);
}

/** Of the side that limits it. A flame leaves room for its highest tongue, and a flag for its deepest wave. */
const FILLS = { flame: 0.6, flag: 0.75, kusudama: 0.75 };
const SMALL = { width: 200, height: 160 };

for (const { name, options } of EFFECTS) {
  describe(name, () => {
    test("draws, and the same time gives the same pixels whatever came between", async () => {
      const page = await open(stillTag(name), SMALL);
      const first = await shot(page);
      assert.ok(region(first).share > 0.05);
      assert.ok(await page.evaluate("seen.draws"));
      const [clock, moment] = name === "distortion" ? ["progress", "0.55"] : ["time", "2.3"];
      assert.ok(difference(await set(page, clock, "0.7"), first).mean > 1);
      await set(page, "paused", null);
      await set(page, "preset", "classic");
      await set(page, "preset", null);
      await set(page, "paused", "");
      assert.equal(difference(await set(page, clock, moment), first).max, 0);
      assert.deepEqual([page.warnings, page.errors], [[], []]);
    });

    test("each option and preset changes the picture, and removing it changes it back", async () => {
      const page = await open(stillTag(name), SMALL);
      for (const option of options.filter((each) => !UNSEEN.includes(each.name))) {
        // A picture has to differ from its box for `fit` to matter.
        await set(page, "style", `width:${option.name === "fit" ? 120 : 200}px;height:160px`);
        const before = await shot(page);
        const original = await page.evaluate((name) => document.body.firstElementChild.getAttribute(name), option.name);
        // `auto` is held to be indistinguishable, which at this size it is exactly.
        for (const value of option.name === "quality" ? [] : otherValues(option)) {
          assert.ok(difference(await set(page, option.name, value), before).max > 12, `${option.name}="${value}"`);
        }
        assert.equal(difference(await set(page, option.name, original), before).max, 0, option.name);
      }
      assert.deepEqual([page.warnings, page.errors], [[], []]);
    });

    test("is the same alone, beside other effects, and through mount()", async () => {
      const exact = name === "flame" ? 'quality="exact"' : "";
      const alone = await shot(await open(stillTag(name, exact)), `yuragi-${name}`);
      const others = EFFECTS.map((each) => tag(each.name, "", "width:90px;height:70px")).join("");
      const crowd = await open(`<div id="it">${stillTag(name, exact)}</div>${others}`);
      assert.ok(difference(await shot(crowd, "#it > *"), alone).mean < 0.05);

      const page = await open('<canvas width="200" height="160"></canvas>');
      await page.evaluate(async (name) => {
        const { mount } = await import("/dist/yuragi.js");
        const own = {
          distortion: { images: ["/first.png", "/second.png"], progress: 0.55 },
          flag: { src: "/first.png" },
          flame: { quality: "exact" },
        };
        const clock = name === "distortion" ? {} : { paused: true, time: 2.3 };
        await mount(document.querySelector("canvas"), name, { ...clock, ...own[name] }).ready;
      }, name);
      assert.ok(difference(await shot(page, "canvas"), alone).mean < 0.05);
    });

    if (options.some((option) => option.name === "orbit")) {
      test("fills a wide box and a tall one, and is never cut off", async () => {
        const page = await open(stillTag(name, "", "width:100vw;height:100vh"));
        const presets = options[0].names.filter((preset) => preset !== "classic");
        for (const [i, preset] of presets.entries()) {
          const [width, height] = i % 2 ? [300, 120] : [120, 260];
          await page.setViewportSize({ width, height });
          await set(page, "preset", preset);
          for (const [yaw, pitch] of [
            [0, 5],
            [50, 40],
            [200, -30],
          ]) {
            await page.evaluate((view) => void Object.assign(document.body.firstElementChild, view), { yaw, pitch });
            const lit = region(await set(page, "time", yaw / 7));
            const view = `${preset} from ${yaw}, ${pitch}`;
            // A flag's pole stands on the bottom edge.
            assert.ok(
              lit.left > 0 && lit.top > 0 && lit.right < width && (lit.bottom < height || name === "flag"),
              `${view}: ${JSON.stringify(lit)}`,
            );
            assert.ok(
              Math.max(lit.width / width, lit.height / height) > FILLS[name],
              `${view}: ${lit.width} × ${lit.height}`,
            );
          }
        }
      });
    }
  });
}

test("at the ends of their ranges, effects stay inside what is drawn for them", async () => {
  const page = await open("");
  const cutOff = await page.evaluate(async () => {
    let seed = 1;
    const between = (low, high) => low + ((high - low) * (seed = (seed * 48271) % 2147483647)) / 2147483647;
    const pick = (...values) => values[Math.floor(between(0, values.length))];
    const scenes = {
      flag: () => ({
        src: pick("/first.png", "/tall-circle.png", "/wide-circle.png"),
        wind: pick(0, 0.3, 0.6, 1, 2),
        amplitude: pick(1, 2),
        frequency: pick(0.25, 1, 3),
        pole: pick("side", "top", "none"),
        poleColor: "black",
        fabric: pick("cloth", "cloth", "sheet", "simulated"),
        yaw: between(0, 360),
        pitch: between(-80, 80),
      }),
      flame: () => ({
        preset: pick("default", "candle", "torch", "bonfire", "gas", "spirit"),
        turbulence: pick(0, 0.2, null, 3),
        swirl: pick(0, null, 2),
        wind: pick(-2, 0, 2),
        intensity: pick(null, 10),
        detail: pick(0.25, 1, 3),
        yaw: between(0, 360),
        pitch: between(-80, 80),
      }),
      kusudama: () => ({
        spikes: pick(-0.8, 0, 3),
        rows: pick(2, 9, 128),
        fov: pick(1, 30, 150),
        pitch: between(-80, 80),
      }),
      "toon-fire": () => ({ flicker: 2, scale: pick(0.2, 1, 4, 4) }),
    };
    const cutOff = [];
    for (const [name, scene] of Object.entries(scenes)) {
      const element = document.body.appendChild(document.createElement(`yuragi-${name}`));
      element.style.cssText = "width:400px;height:400px";
      for (let i = 0; i < 40; i++) {
        const options = { ...scene(), paused: true, time: between(0, 50) };
        await Object.assign(element, options).ready;
        const context = new OffscreenCanvas(400, 400).getContext("2d", { willReadFrequently: true });
        context.drawImage(await createImageBitmap(await element.capture()), 0, 0);
        // The tag's canvas is cropped to what the effect said it would cover.
        const {
          offsetLeft: x,
          offsetTop: y,
          offsetWidth: width,
          offsetHeight: height,
        } = element.shadowRoot.querySelector("canvas");
        const edges = [
          [x, y, width, 1],
          [x, y + height - 1, width, 1],
          [x, y, 1, height],
          [x + width - 1, y, 1, height],
        ];
        // A side pole runs out of the box, and is left out by being black.
        const isLit = (level, i) => level > 60 && (i % 4 < 3 || options.pole !== "side");
        if (edges.some((edge) => context.getImageData(...edge).data.filter(isLit).length > 24)) cutOff.push(options);
      }
      element.remove();
    }
    return cutOff;
  });
  assert.deepEqual(cutOff, []);
});
