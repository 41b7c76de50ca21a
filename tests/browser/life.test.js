// Loading, resting, moving and going away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, open, SCRIPT, shot, stillTag, tag } from "../support/browser.js";
import { COLORS } from "../support/fixtures.js";
import { centre, difference, isNear, region } from "../support/pixels.js";

const SMALL = "width:80px;height:60px";
const all = (attributes) => EFFECTS.map(({ name }) => tag(name, attributes, SMALL)).join("");

async function assertIdle(page, why) {
  await page.evaluate("nextFrames(6).then(settled).then(() => nextFrames(20))");
  const count = "[seen.draws, seen.callbacks]";
  const before = await page.evaluate(count);
  await page.evaluate("nextFrames(12)");
  assert.deepEqual(await page.evaluate(count), before, why);
}

async function assertMoving(page) {
  await page.waitForFunction((draws) => seen.draws > draws + 20, await page.evaluate("seen.draws"));
}

test("nothing is drawn or asked for while paused, off screen, hidden or at rest", async () => {
  const page = await open(`${all("")}<div style="height:5000px"></div>`);
  const each = (values) =>
    page.evaluate(
      (values) => document.querySelectorAll("body > :not(div)").forEach((tag) => Object.assign(tag, values)),
      values,
    );
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const yuragi = (call) => page.evaluate(async (call) => (await import("/dist/yuragi.js"))[call](), call);
  const stops = {
    paused: (on) => each({ paused: on }),
    "at speed 0": (on) => each({ speed: +!on }),
    "just off screen": (on) => page.evaluate(`scrollTo(0, ${on ? 100 : 0})`),
    "far off screen": (on) => page.evaluate(`scrollTo(0, ${on ? 4000 : 0})`),
    "in a hidden tab": hide,
    "after pauseAll()": (on) => yuragi(on ? "pauseAll" : "playAll"),
    "under reduced motion": (on) => page.emulateMedia({ reducedMotion: on ? "reduce" : "no-preference" }),
  };
  for (const [why, stop] of Object.entries(stops)) {
    await stop(true);
    await assertIdle(page, why);
    await stop(false);
    await assertMoving(page);
  }
  await assertIdle(
    await open(tag("kusudama", 'spin="0" pulse="0"') + tag("flag", 'wind="0"')),
    "with nothing that moves",
  );
});

test("a lone tag shows the context's own canvas, also when it alone moves", async () => {
  const isDirect = "it.shadowRoot.querySelector('canvas') === seen.contexts[0].canvas";
  const page = await open(tag("toon-fire", 'id="it"'));
  assert.ok(await page.evaluate(isDirect));
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), tag("flame", 'id="other"'));
  await page.waitForFunction(`!(${isDirect})`);
  await page.evaluate("other.paused = true");
  await page.waitForFunction(isDirect);
  assert.ok(region(await shot(page, "#other")).share > 0.05);
  assert.equal(await page.evaluate("seen.contexts.length"), 1);
});

test("ready and load come for each change, even off screen, detached or in a hidden tab", async () => {
  const page = await open('<div style="height:9000px"></div>');
  const outcome = await page.evaluate(async () => {
    const flame = document.createElement("yuragi-flame");
    const log = [];
    flame.onload = ({ bubbles }) => log.push(bubbles ? "bubbles" : "load");
    const drawn = async () => {
      const draws = seen.draws;
      await flame.ready;
      log.push(seen.draws > draws);
    };
    await drawn();
    document.body.append(flame);
    flame.wind = 1;
    await drawn();
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    flame.wind = 2;
    await drawn();
    await drawn();
    return log;
  });
  assert.deepEqual(outcome, ["load", true, "load", true, "load", true, false]);
});

test("the clock keeps time at any refresh rate, and max-fps caps the frames", async () => {
  // A screen that ticks when told to.
  const before = () => {
    const waiting = new Map();
    let count = 0;
    window.useOwnFrames = () => {
      window.requestAnimationFrame = (callback) => waiting.set(++count, callback) && count;
      window.cancelAnimationFrame = (id) => waiting.delete(id);
      // Frames then seem free, so that a slow machine does not thin them out.
      performance.now = () => 0;
    };
    window.tick = (now) => [...waiting].forEach(([id, callback]) => waiting.delete(id) && callback(now));
  };
  const page = await open(tag("toon-fire", 'id="it" paused speed="2"', SMALL), { before });
  await page.evaluate("nextFrames(20).then(useOwnFrames)");
  for (const [run, [hertz, maxFps, frames]] of [
    [30, null, 30],
    [144, null, 144],
    [144, 20, 20],
    [60, 60, 60],
  ].entries()) {
    const [seconds, draws] = await page.evaluate(
      async ([start, hertz, maxFps]) => {
        Object.assign(it, { paused: false, maxFps });
        await nextFrames();
        for (let i = -hertz; i <= 0; i++) tick(start + (1000 * i) / hertz);
        const before = [it.time, seen.draws];
        for (let i = 1; i <= hertz; i++) tick(start + (1000 * i) / hertz);
        return [it.time - before[0], seen.draws - before[1]];
      },
      [1e6 + 3000 * run, hertz, maxFps],
    );
    assert.ok(
      Math.abs(seconds - 2) < 0.11 && Math.abs(draws - frames) <= 1,
      `${seconds} s, ${draws} frames at ${hertz} Hz`,
    );
  }
});

test("after 30 days on the clock, a frame moves as far as ever", async () => {
  for (const { name } of EFFECTS.filter((effect) => effect.name !== "distortion")) {
    const page = await open(stillTag(name, 'id="it"'), { width: 200, height: 160 });
    const at = async (time) => (await page.evaluate((time) => Object.assign(it, { time }).ready, time), shot(page));
    const step = async (time) => difference(await at(time), await at(time + 1 / 144)).mean;
    const [early, late] = [await step(1), await step(30 * 86400 + 1)];
    assert.ok(late > early / 4 && late < early * 4, `${name}: ${early}, then ${late}`);
  }
});

test("a tag that is moved mid-transition, or removed and added later, goes on working", async () => {
  const page = await open(
    `<yuragi-distortion id="it" trigger="none" duration="1"><img src="/red.png"><img src="/blue.png"></yuragi-distortion><p id="place"></p>${tag("flame", 'id="flame"')}`,
  );
  const made = await page.evaluate(async () => {
    const ended = new Promise((resolve) => it.addEventListener("change", resolve));
    it.next();
    await nextFrames(3);
    const objects = seen.objects;
    place.append(it);
    await ended;
    return seen.objects - objects;
  });
  assert.equal(made, 0);
  await page.evaluate("window.gone = [it, flame], gone.forEach((each) => each.remove())");
  await page.waitForFunction("seen.textureBytes() < 700_000");
  await page.waitForTimeout(200);
  const time = await page.evaluate("gone[1].time");
  await page.evaluate("document.body.append(...gone), settled()");
  assert.ok(isNear(centre(await shot(page, "#it")), COLORS.blue));
  assert.ok(time > 0 && (await page.evaluate("flame.time")) >= time);
  assert.ok(region(await shot(page, "#flame")).share > 0.05);
});

test("after 500 tags and mounts, GL objects, listeners and wasm memory have levelled off", async () => {
  const page = await open('<canvas width="20" height="20"></canvas>');
  const rounds = (count) =>
    page.evaluate(
      async ([count, markup]) => {
        const { mount } = await import("/dist/yuragi.js");
        for (let round = 0; round < count; round++) {
          const box = document.body.appendChild(Object.assign(document.createElement("div"), { innerHTML: markup }));
          const handle = mount(document.querySelector("canvas"), "toon-fire");
          await Promise.all([handle.ready, settled()]);
          handle.destroy();
          box.remove();
          await new Promise((resolve) => setTimeout(resolve, 150));
        }
        return [seen.objects, seen.listeners, seen.contexts.length, seen.memories[0].buffer.byteLength];
      },
      [
        count,
        EFFECTS.map(({ name }) => stillTag(name, "orbit", "width:20px;height:20px"))
          .join("")
          .repeat(10),
      ],
    );
  const [early, late] = [await rounds(3), await rounds(7)];
  assert.deepEqual(late.slice(0, 3), early.slice(0, 3));
  assert.ok(late[3] <= early[3] + 3 * 65536, `${early[3]} grew to ${late[3]}`);
});

test("destroying before loading, twice, or inside its own event leaves the others running", async () => {
  const page = await open(`${tag("toon-fire")}<canvas></canvas><canvas></canvas>`, { head: "", wait: false });
  const message = await page.evaluate(async () => {
    const { mount } = await import("/dist/yuragi.js");
    const [first, second] = document.querySelectorAll("canvas");
    const early = mount(first, "flame");
    early.destroy();
    early.destroy();
    early.wind = 1;
    const eventful = mount(second, "flag");
    second.addEventListener("load", () => eventful.destroy());
    const flame = document.body.appendChild(document.createElement("yuragi-flame"));
    flame.onload = () => flame.remove();
    await Promise.all([eventful.ready, flame.ready, mount(first, "kusudama").ready]);
    return early.ready.catch((error) => error.message);
  });
  assert.match(message, /destroy\(\)/);
  await assertMoving(page);
  assert.deepEqual(page.errors, []);
});

test("the script may load twice, and either copy pauses the page", async () => {
  const page = await open(tag("toon-fire"), { head: `${SCRIPT}<script src="/dist/yuragi.inline.js"></script>` });
  await assertMoving(page);
  await page.evaluate(async () => (await import("/dist/yuragi.js")).pauseAll());
  await assertIdle(page);
  assert.deepEqual(page.errors, []);
});

test("options that the page sets in every frame are drawn in every frame", async () => {
  const page = await open(stillTag("distortion", 'id="it"', SMALL));
  const frames = await page.evaluate(async () => {
    // Frames then seem free and on time, so that a slow machine does not thin them out.
    let [now, before] = [performance.now() + 1000];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request(() => callback(now));
    performance.now = () => 0;
    for (let i = 0; i < 40; i++) {
      await nextFrames(1);
      now += 17;
      it.progress = 0.3 + i / 100;
      if (i === 19) before = seen.frames;
    }
    return seen.frames - before;
  });
  assert.ok(frames >= 19, `${frames} of 20`);
});

test("a mounted effect rests off screen and under reduced motion, and takes a drag with orbit", async () => {
  const page = await open('<canvas></canvas><div style="height:5000px"></div>');
  await page.evaluate(async () => {
    window.handle = (await import("/dist/yuragi.js")).mount(document.querySelector("canvas"), "flag", {
      orbit: true,
      yaw: 0,
    });
  });
  await assertMoving(page);
  await page.evaluate("scrollTo(0, 4000)");
  await assertIdle(page, "off screen");
  await page.evaluate("scrollTo(0, 0)");
  await assertMoving(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await assertIdle(page, "under reduced motion");

  await page.mouse.move(200, 80);
  await page.mouse.down();
  await page.mouse.move(100, 80, { steps: 3 });
  await page.mouse.up();
  await assertIdle(page, "with no glide");
  assert.equal(Math.round(await page.evaluate("handle.yaw")), 45);
  assert.deepEqual(
    await page.evaluate(
      "[document.activeElement.tabIndex, (handle.destroy(), document.querySelector('canvas').tabIndex)]",
    ),
    [0, -1],
  );
});

test("a still effect moves once it is given a reason to", async () => {
  for (const [name, attributes, reason] of [
    ["flag", 'wind="0"', "wind"],
    ["flag", 'amplitude="0"', "amplitude"],
    ["kusudama", 'spin="0" pulse="0"', "pulse"],
    ["flame", 'turbulence="0" swirl="0"', "swirl"],
  ]) {
    const page = await open(tag(name, `id="it" ${attributes}`, SMALL));
    await page.evaluate(`it.${reason} = 1`);
    await assertMoving(page);
  }
});
