// Seeded sequences of what users do, with what must hold after every step. `SEEDS=5,6,7` plays others.

import assert from "node:assert/strict";
import { test } from "node:test";
import { add, capture, EFFECTS, gate, open, shot, tag } from "../support/browser.js";
import { COLORS } from "../support/fixtures.js";
import { drag, swipe } from "../support/gestures.js";
import { centre, difference, isNear, onBlack } from "../support/pixels.js";
import { random } from "../support/random.js";

const SEEDS = (process.env.SEEDS ?? "1").split(",").map(Number);
const OPTIONS = { hasTouch: true, width: 400, height: 200 };
const SIZE = "width:160px;height:120px";

/** Whether an effect depends on its clock, by its documented options. */
const IS_LIVELY = {
  flame: ({ turbulence, swirl, sparks }) => turbulence + swirl + sparks > 0,
  flag: ({ wind, amplitude, fabric }) => amplitude > 0 && (wind > 0 || fabric === "sheet"),
  "toon-fire": () => true,
  kusudama: ({ spin, pulse, spikes }) => spin !== 0 || pulse * spikes !== 0,
};
const PICTURE_OPTIONS = { flame: "noise", flag: "src", "toon-fire": "mask", kusudama: "texture" };

const set = (page, name, value) =>
  page.evaluate(
    ([name, value]) => (value === null ? it.removeAttribute(name) : it.setAttribute(name, value)),
    [name, value],
  );
const yuragi = (page, call) => page.evaluate(async (call) => (await import("/dist/yuragi.js"))[call](), call);

/** Fails if drawing, asking for frames or fading never ends. */
const comesToRest = (page) =>
  page.evaluate(async () => {
    const activity = () => `${[seen.draws, seen.callbacks]}`;
    const isFading = () => it.shadowRoot.getAnimations().some(({ playState }) => playState === "running");
    for (let [calm, tries] = [0, 0]; calm < 7; tries++) {
      const before = activity();
      await nextFrames(1);
      calm = activity() === before && !isFading() ? calm + 1 : 0;
      if (tries > 600) throw new Error("it never came to rest");
    }
  });

const commonSteps = (page, { pick }) => ({
  resize: () => page.evaluate((width) => (it.style.width = `${width}px`), pick(120, 160, 184)),
  hide: () => page.evaluate("it.hidden = !it.hidden"),
  show: () => page.evaluate("it.hidden = false"),
  "move in the document": () => page.evaluate("document.body.prepend(it)"),
  hover: () => page.mouse.move(...pick([60, 60], [390, 190])),
  tap: () => page.touchscreen.tap(60, 60),
  swipe: () =>
    swipe(
      page,
      ...pick(
        [
          [20, 60],
          [80, 0],
        ],
        [
          [100, 60],
          [-80, 0],
        ],
      ),
    ),
  "lose the context": () =>
    page.evaluate(async () => {
      const gl = seen.contexts.at(-1);
      const loser = gl.getExtension("WEBGL_lose_context");
      const hear = (type) => new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve)));
      await (loser.loseContext(), hear("webglcontextlost"));
      await (loser.restoreContext(), hear("webglcontextrestored"));
    }),
});

/** Takes `count` steps and checks after each. A failure names the steps so far. */
async function play({ pick }, steps, count, check) {
  const taken = [];
  try {
    for (let i = 0; i < count; i++) {
      const name = pick(...Object.keys(steps));
      taken.push(name);
      const detail = await steps[name]();
      if (typeof detail === "string") taken.push(`(${detail})`);
      await check();
    }
  } catch (error) {
    throw new Error(`${error.message}\nafter: ${taken.join(", ")}`, { cause: error });
  }
}

async function assertCaptureMatches(page) {
  const { mean } = difference(onBlack(await capture(page)), await shot(page, "#it"));
  assert.ok(mean < 1, `capture() differs from the screen by ${mean}`);
}

for (const seed of SEEDS) {
  for (const [i, { name, options }] of EFFECTS.filter(({ hasSlides }) => !hasSlides).entries()) {
    test(`the ${name}, seed ${seed}`, async () => {
      const dice = random(100 * seed + i);
      const { between, pick } = dice;
      const page = await open(
        `<style>body > * { outline: 0; float: left }</style>${tag(name, 'id="it" orbit zoom', SIZE)}`,
        OPTIONS,
      );
      const tunable = options.filter(
        ({ group, kind, name }) => /own|fire|stir/.test(group) && /number|choice|boolean/.test(kind) && name !== "burn",
      );
      const picture = PICTURE_OPTIONS[name];
      const isHidden = () => page.evaluate("it.hidden");

      async function tune() {
        const { name, kind, names, min, max } = pick(...tunable);
        const number = () =>
          pick(Math.max(min, 0), Math.max(min, Math.round(between(Math.max(min, -40), Math.min(max, 40)))));
        const value = pick(null, 1, 1) && `${kind === "number" ? number() : kind === "choice" ? pick(...names) : ""}`;
        await set(page, name, value);
        return `${name}=${value}`;
      }

      async function seek() {
        await yuragi(page, "pauseAll");
        await set(page, "time", between(0, 99).toFixed(2));
        await comesToRest(page);
        if (await isHidden()) return yuragi(page, "playAll");
        await page.evaluate(() => {
          const { yaw, pitch, zoom } = it.pose;
          it.after(Object.assign(it.cloneNode(true), { id: "fresh", pose: { yaw, pitch, zoom } }));
          return settled();
        });
        const { mean } = difference(await shot(page, "#it"), await shot(page, "#fresh"));
        assert.ok(mean < 0.05, `it differs from a fresh tag by ${mean}`);
        await page.evaluate("fresh.remove()");
        await yuragi(page, "playAll");
      }

      const steps = {
        ...commonSteps(page, dice),
        tune,
        "tune again": tune,
        "tune more": tune,
        seek,
        "seek again": seek,
        pause: () => set(page, "paused", pick("", null)),
        speed: () => set(page, "speed", pick("0", "-2", "3", null)),
        loop: () => set(page, "loop", pick("1.5", null)),
        drag: () => drag(page, [20, 30], [between(40, 110), between(10, 110)]).then(() => page.mouse.up()),
        zoom: () => page.mouse.move(60, 60).then(() => page.mouse.wheel(0, between(-200, 300))),
        async "slow picture"() {
          const slow = gate("png", {});
          await set(page, picture, slow.url);
          await tune();
          slow.open(name === "flame" ? "/noise.png" : "/cut-out.png");
        },
        async "failing picture"() {
          await set(page, picture, "/missing.png");
          assert.match(`${await page.evaluate("settled()")}`, /could not load/);
          await comesToRest(page);
          await set(page, picture, null);
        },
      };

      await play(dice, steps, 20, async () => {
        assert.deepEqual(await page.evaluate("settled()"), [null]);
        const values = await page.evaluate(
          (names) => Object.fromEntries(names.map((name) => [name, it[name]])),
          options.map(({ name }) => name),
        );
        if (await isHidden()) return comesToRest(page);
        if (IS_LIVELY[name](values) && !values.paused && values.speed) {
          await page.waitForFunction(
            ([time, draws]) => it.time !== time && seen.draws > draws + 3,
            [values.time, await page.evaluate("seen.draws")],
          );
          await yuragi(page, "pauseAll");
        }
        await comesToRest(page);
        await assertCaptureMatches(page);
        await yuragi(page, "playAll");
      });
      assert.deepEqual(page.warnings, []);
    });
  }

  for (const count of [2, 5]) {
    test(`${count} slides, seed ${seed}`, async () => {
      const dice = random(100 * seed + 10 + count);
      const { between, pick } = dice;
      const colors = Object.keys(COLORS).slice(0, count);
      // The first always comes. The others come, or fail, when a step says so.
      const gates = colors.map(() => gate("png", {}));
      const states = colors.map((_, i) => (i ? "slow" : "there"));
      gates[0].open("/red.png");
      const page = await open("", OPTIONS);
      const slides = gates.map(({ url }) => `<img src="${url}" alt="">`).join("");
      await add(page, `<yuragi-distortion id="it" duration="0.08" style="${SIZE}">${slides}</yuragi-distortion>`);
      await page.waitForFunction("seen.draws");

      async function answer(state) {
        const slide = pick(...[...states.keys()].filter((i) => states[i] !== "there"));
        if (slide === undefined || state === states[slide]) return;
        if (state === "there") gates[slide].open(`/${colors[slide]}.png`);
        else gates[slide].fail();
        if (states[slide] === "broken") await page.evaluate((i) => (it.children[i].src += ""), slide);
        states[slide] = state;
        await page.waitForFunction(
          ([i, isThere]) => it.children[i].complete && isThere === it.children[i].naturalWidth > 0,
          [slide, state === "there"],
        );
        return `${slide}`;
      }

      const steps = {
        ...commonSteps(page, dice),
        next: () => page.evaluate("it.next()"),
        "next twice": () => page.evaluate("it.next(), nextFrames(2).then(() => it.next())"),
        previous: () => page.evaluate("it.previous()"),
        index: () => set(page, "index", `${Math.floor(between(-2, 8))}`),
        progress: () => set(page, "progress", pick("0", "0.02", "0.98", null, null)),
        trigger: () => set(page, "trigger", pick("hover", "swipe", "none", null)),
        "a picture comes": () => answer("there"),
        "another comes": () => answer("there"),
        "a picture fails": () => answer("broken"),
      };

      await play(dice, steps, 35, async () => {
        await comesToRest(page);
        const { index, progress, hidden } = await page.evaluate(
          "({ index: it.index, progress: it.progress, hidden: it.hidden })",
        );
        assert.equal(states[index], "there", `index names slide ${index}`);
        if (hidden) return;
        // `progress` leads on to the next picture that is not broken, once that has come.
        const next = [1, 2, 3, 4, 5].map((step) => (index + step) % count).find((i) => states[i] !== "broken");
        const showing = colors[progress > 0.5 && states[next] === "there" ? next : index];
        const color = centre(await shot(page, "#it"));
        assert.ok(isNear(color, COLORS[showing]), `${color} shows at ${index} + ${progress}, not ${showing}`);
        await assertCaptureMatches(page);
      });
    });
  }
}
