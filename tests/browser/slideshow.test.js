import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, shot } from "../support/browser.js";
import { COLORS } from "../support/fixtures.js";
import { centre, isNear } from "../support/pixels.js";

const NAMES = ["red", "green", "blue", "yellow"];

async function show(attributes = "", names = NAMES, options = {}) {
  const slides = names.map((name) => `<img src="/${name}.png" alt="${name}">`).join("");
  const before = () => {
    window.changes = [];
    document.addEventListener("change", (event) => changes.push(event.detail.index), true);
  };
  const markup = `<yuragi-distortion id="it" ${attributes} duration="0.2" style="margin:50px;width:120px">${slides}</yuragi-distortion>`;
  return open(markup, { before, ...options });
}

async function endsOn(page, name, index = NAMES.indexOf(name)) {
  await page.waitForFunction(
    (index) => changes.at(-1) === index && it.index === index && !it.shadowRoot.querySelector("canvas"),
    index,
  );
  assert.ok(isNear(centre(await shot(page, "#it")), COLORS[name]), name);
}

test("next(), previous() and index wrap around, with one event for each transition", async () => {
  const page = await show('index="2"');
  assert.ok(isNear(centre(await shot(page, "#it")), COLORS.blue));
  for (const [step, name] of [
    ["it.next()", "yellow"],
    ["it.next()", "red"],
    ["it.previous()", "yellow"],
    ["it.index = 5", "green"],
    ["it.index = -1", "yellow"],
  ]) {
    const draws = await page.evaluate(`${step}, seen.draws`);
    await endsOn(page, name);
    assert.ok((await page.evaluate("seen.draws")) > draws);
  }
  assert.deepEqual(await page.evaluate("[changes, it.getAttribute('index')]"), [[3, 0, 3, 1, 3], "2"]);
  assert.equal(
    await page
      .locator("#it")
      .ariaSnapshot()
      .then((text) => /img "yellow"/.test(text)),
    true,
  );
});

test("ten quick calls, and a source that changes on the way, end right without a jump", async () => {
  const page = await show('duration="1.5"');
  const steepest = await page.evaluate(async () => {
    // The colour at the centre of each frame as it is drawn, and how fast it changes.
    const draw = WebGL2RenderingContext.prototype.drawElements;
    let [last, steepest] = [undefined, 0];
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      draw.apply(this, args);
      if (this.getParameter(this.VIEWPORT)[2] < 100) return;
      const [color, now] = [new Uint8Array(4), document.timeline.currentTime];
      this.readPixels(60, 40, 1, 1, this.RGBA, this.UNSIGNED_BYTE, color);
      if (last)
        steepest = Math.max(
          steepest,
          ...color.map((level, i) => Math.abs(level - last.color[i]) / Math.max(now - last.now, 16)),
        );
      last = { color, now };
    };
    for (let i = 0; i < 10; i++) {
      it.next();
      await nextFrames(3);
    }
    it.children[2].src = "/white.png";
    while (changes.at(-1) !== 2) await nextFrames();
    return steepest;
  });
  assert.ok(steepest > 0 && steepest < 9, `${steepest} levels a millisecond`);
  await endsOn(page, "white", 2);
});

test("a broken slide is skipped both ways, with one error", async () => {
  const page = await show("", ["red", "green", "missing", "yellow"]);
  await page.evaluate("it.next()");
  await endsOn(page, "green");
  await page.evaluate("settled().then(() => it.next())");
  await endsOn(page, "yellow");
  await page.evaluate("it.previous()");
  await endsOn(page, "green");
  assert.equal(page.errors.length, 1);
  assert.match(page.errors[0], /could not load .*missing\.png/);
});

test("of many slides, only the neighbours hold a texture", async () => {
  const page = await show(
    "",
    Array.from({ length: 200 }, (_, i) => NAMES[i % 4]),
  );
  const bytes = await page.evaluate("seen.textureBytes()");
  await page.evaluate("it.index = 101");
  await endsOn(page, "green", 101);
  assert.ok((await page.evaluate("settled().then(seen.textureBytes)")) <= bytes + 120 * 80 * 4);
});

test("slides can be removed while they show", async () => {
  const page = await show('index="3"');
  await page.evaluate("it.lastChild.remove(), it.firstChild.remove(), settled()");
  assert.ok(isNear(centre(await shot(page, "#it")), COLORS.blue));
  assert.deepEqual(page.errors, []);
});

test("autoplay waits for hover, focus, reduced motion and pauses", async () => {
  const page = await show('autoplay="0.1" duration="0.05"');
  const yuragi = (call) => page.evaluate(async (call) => (await import("/dist/yuragi.js"))[call](), call);
  const holds = {
    hover: (on) => page.mouse.move(on ? 100 : 400, 90),
    focus: (on) => page.evaluate(on ? "it.focus()" : "it.blur()"),
    "reduced motion": (on) => page.emulateMedia({ reducedMotion: on ? "reduce" : "no-preference" }),
    paused: (on) => page.evaluate(`it.paused = ${on}`),
    pauseAll: (on) => yuragi(on ? "pauseAll" : "playAll"),
  };
  for (const [why, hold] of Object.entries(holds)) {
    await page.waitForFunction((count) => changes.length > count + 1, await page.evaluate("changes.length"));
    await hold(true);
    const index = await page.evaluate("nextFrames(3).then(() => it.index)");
    await page.waitForTimeout(400);
    assert.equal(await page.evaluate("it.index"), index, why);
    await hold(false);
  }
});

test("progress scrubs from the current slide to the next", async () => {
  const page = await show();
  for (const [index, progress, name] of [
    [0, 0.02, "red"],
    [1, 0.98, "blue"],
    [3, 1, "red"],
    [2, 0, "blue"],
  ]) {
    await page.evaluate((values) => Object.assign(it, values).ready, { index, progress });
    assert.ok(isNear(centre(await shot(page, "#it")), COLORS[name]), `${index} + ${progress}`);
  }
});

test("a video is a slide, and plays on while it distorts", async () => {
  const page = await show('progress="0.97"', ["red"]);
  await page.evaluate(async () => {
    const context = document.createElement("canvas").getContext("2d");
    window.color = "blue";
    setInterval(() => Object.assign(context, { fillStyle: color }).fillRect(0, 0, 300, 150), 30);
    const video = Object.assign(document.createElement("video"), {
      muted: true,
      srcObject: context.canvas.captureStream(),
    });
    await it.appendChild(video).play();
    await it.ready;
  });
  assert.equal(await page.locator("canvas").count(), 1);
  assert.ok(isNear(centre(await shot(page, "#it")), [0, 0, 255], 30));
  await page.evaluate("color = 'lime'");
  for (let tries = 0; !isNear(centre(await shot(page, "#it")), [0, 255, 0], 40); tries++) assert.ok(tries < 200);
});

test("the guide's recipe drives the slides from scroll", async () => {
  const recipe = /```html\n(<section id="story"[^]*?)```/.exec(readFileSync("docs/pictures.md", "utf8"))[1];
  const page = await open(
    recipe.replace("dawn.jpg", "red.png").replace("day.jpg", "green.png").replace("night.jpg", "blue.png"),
  );
  for (const [top, name] of [
    [470, "green"],
    [960, "blue"],
    [10, "red"],
  ]) {
    await page.evaluate((top) => (scrollTo(0, top), nextFrames().then(settled)), top);
    assert.ok(isNear(centre(await shot(page)), COLORS[name]), name);
  }
});
