// A picture flows under the pointer, and how a transition between two starts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { capture, EFFECTS, open, shot, tag } from "../support/browser.js";
import { swipe } from "../support/gestures.js";
import { difference, region } from "../support/pixels.js";

const SIZE = { width: 360, height: 240 };
const one = (attributes = "", child = '<img src="/first.png" alt="">', size = "width:360px;height:240px") =>
  `<yuragi-distortion ${attributes} style="float:left;${size}">${child}</yuragi-distortion>`;
const { options } = EFFECTS.find(({ name }) => name === "distortion");
const namesOf = (option) => options.find(({ name }) => name === option).names;

/** Notes each tag that has shown a canvas, since a slow machine may let a trail fade before a test asks. */
const before = () => {
  window.drew = new Set();
  const { replaceChildren } = Element.prototype;
  Element.prototype.replaceChildren = function (...children) {
    if (children[0]?.localName === "canvas") drew.add(this.getRootNode().host.id);
    replaceChildren.apply(this, children);
  };
};
const settles = (page) =>
  page.waitForFunction(
    "[...document.querySelectorAll('yuragi-distortion')].every((tag) => !tag.pose.stir.length && !tag.shadowRoot.querySelector('canvas'))",
  );

async function sweep(page, [x, y], length = 60) {
  await page.mouse.move(x, y);
  await page.mouse.move(x + length, y, { steps: 4 });
  await page.evaluate("nextFrames()");
}

/** The picture just after a stroke in the box's left part. */
async function stirred(page) {
  await page.evaluate(
    "(it.pose = { stir: [0.15, 0.5, 0.15, 0, 0.2] }), (window.png = it.capture()), (it.capture = () => png), 0",
  );
  const png = await capture(page);
  await page.evaluate("delete it.capture");
  return png;
}
const changed = (a, b) =>
  region({ ...a, data: a.data.map((level, i) => Math.abs(level - b.data[i])) }, (r, g, b) => r + g + b > 6);

test("of 40 cards in links, only the one under the pointer draws, and at rest none does", async () => {
  const cards = Array.from(
    { length: 40 },
    (_, i) => `<a href="#${i}">${one(`id="c${i}"`, undefined, "width:80px;height:80px")}</a>`,
  );
  const page = await open(cards.join(""), { before });
  const resting = await shot(page);
  await sweep(page, [84, 84], 72);
  await settles(page);
  assert.deepEqual(await page.evaluate("[...drew]"), ["c9"]);
  assert.equal(difference(await shot(page), resting).max, 0);
  const counts = await page.evaluate("nextFrames(3).then(() => [seen.draws, seen.callbacks])");
  assert.deepEqual(await page.evaluate("nextFrames(10).then(() => [seen.draws, seen.callbacks])"), counts);
  await page.mouse.click(150, 100);
  assert.equal(await page.evaluate("location.hash"), "#9");
});

test("each look differs from the others, and changes the picture near the pointer only", async () => {
  const page = await open(one('id="it"'), SIZE);
  const [plain, looks] = [await capture(page), []];
  for (const flow of namesOf("flow")) {
    await page.evaluate((flow) => ((it.flow = flow), it.ready), flow);
    const look = await stirred(page);
    const { share, right } = changed(look, plain);
    assert.ok(share > 0.05 && right < 180, `${flow}: ${share} of it, up to ${right}`);
    for (const other of looks) assert.ok(changed(look, other).share > 0.05, flow);
    looks.push(look);
  }
});

test("it is on for one picture only, unless the page says otherwise or the visitor wants calm", async () => {
  const size = "width:100px;height:100px";
  const two = '<img src="/first.png"><img src="/second.png">';
  const tags = [
    one('id="a" stir="false"', undefined, size),
    one('id="b" stir="0"', undefined, size),
    one('id="c" trigger="none"', two, size),
    one('id="d" trigger="none" stir', two, size),
    one('id="e"', '<figure><img src="/first.png">Words</figure>', size),
  ];
  for (const [reducedMotion, drew] of [
    ["no-preference", ["d", "e"]],
    ["reduce", []],
  ]) {
    const page = await open(tags.join(""), { before, reducedMotion });
    for (let i = 0; i < tags.length; i++) await sweep(page, [100 * i + 20, 40]);
    assert.deepEqual(await page.evaluate("[...drew]"), drew);
    await page.evaluate("c.lastChild.remove()");
    assert.equal(await page.evaluate("c.stir"), 1);
  }
});

test("a finger stirs a playing video, and the page still scrolls", async () => {
  const page = await open(`${one('id="it"', "<video muted autoplay playsinline></video>")}<p style="height:3000px">`, {
    before,
    hasTouch: true,
    wait: false,
  });
  await page.evaluate(async () => {
    const context = document.createElement("canvas").getContext("2d");
    const [picture, video] = [Object.assign(new Image(), { src: "/first.png" }), document.querySelector("video")];
    await picture.decode();
    video.srcObject = context.canvas.captureStream();
    setInterval(() => context.drawImage(picture, 0, 0, 300, 150), 50);
    await video.play().then(() => settled());
  });
  const plain = await capture(page);
  assert.ok(changed(await stirred(page), plain).share > 0.05);
  await settles(page);
  await page.evaluate("drew.clear()");
  await swipe(page, [100, 200], [0, -100]);
  await page.waitForFunction("drew.has('it') && scrollY > 0");
});

test("it works during a transition, the page's own too, whose end it does not hold up", async () => {
  const page = await open(
    tag("distortion", 'id="it" stir progress="0.5" trigger="none"', "width:360px;height:240px"),
    SIZE,
  );
  for (const shader of [null, "vec4 transition(vec2 uv) { return getToColor(uv); }"]) {
    await settles(await page.evaluate("(it.progress = 0), 0").then(() => page));
    await page.evaluate((shader) => Object.assign(it, { shader, progress: 0.5 }).ready, shader);
    const plain = await capture(page);
    assert.ok(changed(await stirred(page), plain).share > 0.05);
  }
  await page.evaluate(
    "Object.assign(it, { progress: null, duration: 0.05 }).ready.then(() => new Promise((resolve) => setTimeout(resolve, 300)))",
  );
  const trailAtEnd = await page.evaluate(() => {
    it.pose = { stir: [0.5, 0.5, 0.1, 0, 0] };
    it.next();
    return new Promise((resolve) => it.addEventListener("change", () => resolve(it.pose.stir.length)));
  });
  assert.equal(trailAtEnd, 5);
});

test("every preset but `classic` is well under way by 0.3, and the default bends nothing", async () => {
  const page = await open(one('id="it"', '<img src="/red.png"><img src="/blue.png">'), SIZE);
  for (const preset of namesOf("preset").filter((name) => name !== "classic")) {
    await page.evaluate((preset) => Object.assign(it, { preset, progress: 0.3 }).ready, preset);
    const { share } = region(await capture(page), (red) => red < 190);
    assert.ok(share > 0.25, `${preset}: ${share}`);
  }

  await page.evaluate("(it.preset = null), (it.firstChild.src = '/wide-circle.png'), settled()");
  for (const progress of [0.15, 0.3]) {
    await page.evaluate((progress) => Object.assign(it, { progress }).ready, progress);
    const { width, height, share } = region(await capture(page), (red) => red > 60);
    assert.ok(
      Math.abs(width - height) <= 2 && Math.abs((share * 360 * 240) / (width * height) - Math.PI / 4) < 0.03,
      `${width} × ${height}`,
    );
  }
});
