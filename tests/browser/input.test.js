// Real pointer, touch and key input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, shot, stillTag } from "../support/browser.js";
import { COLORS } from "../support/fixtures.js";
import { drag, swipe, touch } from "../support/gestures.js";
import { difference, isNear, pixel } from "../support/pixels.js";

const pair = (attributes = "") =>
  `<yuragi-distortion id="it" ${attributes} duration="0.3" style="width:200px;height:160px"><img src="/red.png" alt="Red"><img src="/blue.png" alt=""></yuragi-distortion>`;
const TALL = '<div style="height:3000px"></div>';

async function restsOn(page, color) {
  await page.waitForFunction(
    (end) => it.progress === end && !it.shadowRoot.querySelector("canvas"),
    color === "red" ? 0 : 1,
  );
  assert.ok(isNear(pixel(await shot(page), 100, 80), COLORS[color]), `shows ${color}`);
}

test("hovering distorts to the second picture, and leaving comes back", async () => {
  const page = await open(pair());
  const draws = await page.evaluate("seen.draws");
  await page.mouse.move(100, 80);
  await restsOn(page, "blue");
  assert.ok((await page.evaluate("seen.draws")) > draws);
  await page.mouse.click(100, 80);
  await page.mouse.move(400, 400);
  await restsOn(page, "red");
});

test("a hover turns back from where it is, and needs no new texture or shader", async () => {
  const page = await open(pair('duration="30" easing="linear"'));
  const made = await page.evaluate("[seen.objects, seen.compiles]");
  await page.mouse.move(100, 80);
  await page.waitForFunction("it.progress > 0.02");
  await page.mouse.move(400, 400);
  await page.evaluate("nextFrames()");
  const turned = await page.evaluate("it.progress");
  assert.ok(turned > 0.015 && turned < 0.9);
  await page.waitForFunction((turned) => it.progress < turned && it.progress > 0, turned);
  assert.deepEqual(await page.evaluate("[seen.objects, seen.compiles]"), made);
});

test("focus and a tap do as a hover does", async () => {
  const page = await open(`${pair()}<button>After</button>`, { hasTouch: true });
  await page.keyboard.press("Tab");
  await restsOn(page, "blue");
  await page.keyboard.press("Tab");
  await restsOn(page, "red");
  await page.touchscreen.tap(100, 80);
  await restsOn(page, "blue");
  await page.touchscreen.tap(100, 80);
  await restsOn(page, "red");
});

test("inside a link it follows the link, adds no tab stop and leaves the click", async () => {
  const page = await open(`<a href="#there" style="display:block;width:400px">${pair()}</a><button>After</button>`);
  await page.mouse.move(350, 80);
  await restsOn(page, "blue");
  await page.mouse.move(500, 400);
  await restsOn(page, "red");
  await page.keyboard.press("Tab");
  await restsOn(page, "blue");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate("document.activeElement.localName"), "button");
  await page.mouse.click(100, 80);
  assert.equal(await page.evaluate("location.hash"), "#there");
});

test("progress holds against a hover until it is removed", async () => {
  const page = await open(pair('progress="0.6"'));
  const held = await shot(page);
  await page.mouse.move(100, 80);
  await page.evaluate("nextFrames(5)");
  assert.equal(difference(await shot(page), held).max, 0);
  await page.evaluate("it.removeAttribute('progress')");
  await restsOn(page, "blue");
});

for (const name of ["flame", "flag", "kusudama"]) {
  test(`dragging turns the ${name}, and only with orbit`, async () => {
    const page = await open(stillTag(name, 'id="it" yaw="0" pitch="0"'));
    const before = await shot(page);
    await drag(page, [150, 80], [50, 100]);
    await page.mouse.up();
    await page.keyboard.press("Tab");
    assert.deepEqual(await page.evaluate("[it.yaw, document.activeElement.localName]"), [0, "body"]);

    await page.evaluate("it.orbit = true");
    await drag(page, [150, 80], [50, 100]);
    await page.evaluate("nextFrames()");
    const [yaw, pitch] = await page.evaluate("[it.yaw, it.pitch]");
    assert.ok(yaw > 30 && pitch > 5);
    assert.equal(await page.evaluate("it.getAttribute('yaw')"), "0");
    const turned = await shot(page);
    assert.ok(difference(turned, before).mean > 0.3);
    const set = await open(stillTag(name, `yaw="${yaw}" pitch="${pitch}"`));
    assert.ok(name !== "kusudama" || difference(await shot(set), turned).mean < 0.05);
  });
}

test("a flick glides on and then rests; the arrow keys turn it too", async () => {
  const page = await open(stillTag("kusudama", 'id="it" orbit'));
  const cdp = await page.context().newCDPSession(page);
  // With their own timestamps, so that a slow machine still makes a flick.
  const start = Date.now() / 1000;
  for (const [i, type] of ["mousePressed", "mouseMoved", "mouseMoved", "mouseMoved", "mouseReleased"].entries()) {
    const x = 150 - 20 * Math.min(i, 3);
    await cdp.send("Input.dispatchMouseEvent", {
      type,
      x,
      y: 80,
      button: "left",
      buttons: +(i < 4),
      timestamp: start + i / 60,
    });
  }
  await page.waitForFunction("it.yaw > 60");
  await page.waitForFunction(async () => {
    const draws = seen.draws;
    await nextFrames(20);
    return draws === seen.draws;
  });
  await page.evaluate("it.yaw = it.pitch = 0");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction("it.yaw > 14 && it.pitch > 9");
});

test("over an orbit, the wheel and a vertical swipe scroll and a sideways one turns", async () => {
  const page = await open(stillTag("flame", 'id="it" orbit', "width:100%;height:900px") + TALL, { hasTouch: true });
  await swipe(page, [500, 200], [-200, 0]);
  assert.ok((await page.evaluate("it.yaw")) > 40);
  await swipe(page, [300, 400], [0, -200]);
  await page.waitForFunction("scrollY > 50");
  const other = await open(stillTag("flame", "orbit", "width:100%;height:900px") + TALL);
  await other.mouse.move(300, 200);
  await other.mouse.wheel(0, 200);
  await other.waitForFunction("scrollY > 50");
});

test("with zoom, the wheel and a pinch zoom in place of scrolling", async () => {
  const page = await open(stillTag("kusudama", "orbit zoom", "width:400px;height:400px") + TALL, { hasTouch: true });
  const before = await shot(page);
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 300);
  await page.evaluate("nextFrames(5)");
  const far = await shot(page);
  assert.ok(!isNear(pixel(before, 200, 70), [0, 0, 0]) && isNear(pixel(far, 200, 70), [0, 0, 0]));
  await touch(
    page,
    [20, 40, 60].map((reach) => [
      [200 - reach, 200],
      [200 + reach, 200],
    ]),
  );
  assert.ok(!isNear(pixel(await shot(page), 200, 70), [0, 0, 0]));
  assert.equal(await page.evaluate("scrollY"), 0);
});

test("a button on top of an orbit keeps its click and its keys", async () => {
  const page = await open(
    '<yuragi-flame id="it" orbit paused><button onclick="window.clicked = true">Go</button></yuragi-flame>',
  );
  await page.click("button");
  await page.keyboard.press("ArrowLeft");
  await page.evaluate("nextFrames()");
  assert.deepEqual(await page.evaluate("[clicked, it.yaw]"), [true, 0]);
});

test("a swipe or an arrow key moves a slideshow", async () => {
  const page = await open(pair().replace("</", '<img src="/green.png" alt=""></'), { hasTouch: true });
  await swipe(page, [170, 80], [-120, 0]);
  assert.equal(await page.evaluate("it.index"), 1);
  await drag(page, [30, 80], [170, 80]);
  await page.mouse.up();
  assert.equal(await page.evaluate("it.index"), 0);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.evaluate("it.index"), 2);
});

test("the minimal page routes hover and drag into its own canvases", async () => {
  const page = await open("", { url: "/www/minimal.html", width: 920, height: 400, reducedMotion: "reduce" });
  await page.waitForFunction("seen.contexts.length === 2 && seen.draws >= 3");
  await page.evaluate("nextFrames(5)");
  const [day, flame] = [await shot(page, "#pictures"), await shot(page, "#flame")];
  await drag(page, [800, 200], [660, 200]);
  await page.mouse.up();
  for (let tries = 0; difference(await shot(page, "#flame"), flame).mean < 1; tries++) assert.ok(tries < 300);
  await page.mouse.move(300, 200);
  for (let tries = 0; difference(await shot(page, "#pictures"), day).mean < 60; tries++) assert.ok(tries < 300);
});

test("after a drag or a swipe, links and boxes inside still work; the drag itself follows no link", async () => {
  const inside = '<a href="#inside">Buy</a><input type="checkbox">';
  for (const markup of [stillTag("flame", "orbit"), pair('trigger="swipe"')]) {
    const page = await open(`<a href="#around">${markup}</a>${markup.replace("</yuragi", `${inside}</yuragi`)}`);
    for (const left of [0, 200]) {
      await drag(page, [left + 170, 100], [left + 50, 100]);
      await page.mouse.up();
    }
    assert.equal(await page.evaluate("location.hash"), "");
    await page.click("input");
    await page.click("text=Buy");
    assert.deepEqual(await page.evaluate("[location.hash, document.querySelector('input').checked]"), [
      "#inside",
      true,
    ]);
  }
});

test("with no trigger, a hover or a tap only holds autoplay back", async () => {
  const page = await open(pair('trigger="none" autoplay="60"'), { hasTouch: true });
  await page.mouse.move(100, 80);
  await page.touchscreen.tap(100, 80);
  await page.evaluate("nextFrames(10)");
  await restsOn(page, "red");
});

test("focus that came from a click never counts, however late it comes", async () => {
  const page = await open(pair());
  await page.mouse.click(100, 80);
  await page.mouse.move(400, 400);
  await restsOn(page, "red");
  await page.waitForTimeout(600);
  // As when the visitor comes back from another tab.
  await page.evaluate(
    "it.shadowRoot.activeElement.dispatchEvent(new FocusEvent('focusin', { bubbles: true, composed: true }))",
  );
  await page.evaluate("nextFrames(10)");
  await restsOn(page, "red");
});

test("a touch that scrolls leaves the camera where it was", async () => {
  const page = await open(stillTag("flame", 'id="it" orbit', "width:100%;height:2000px"), { hasTouch: true });
  for (const path of [
    [0, -6, -12, -30, -90].map((dy) => [[300 + dy / 3, 400 + dy]]),
    [[[300, 400]], [[307, 399]], [[308, 370]], [[308, 300]]],
  ]) {
    const top = await page.evaluate("scrollY");
    await touch(page, path);
    await page.waitForFunction((top) => scrollY > top + 20, top);
    assert.deepEqual(await page.evaluate("[it.yaw, it.pitch]"), [0, 8]);
  }
});

test("the pointer counts through a link stretched over a card, but not through a menu or a dialog", async () => {
  const page = await open(`<style>a::after { content: ""; position: absolute; inset: 0 }</style>
    <div style="position:relative;width:300px">${pair()}<h3><a href="#coat" style="background:teal">Coat</a></h3></div>
    <ul id="menu" hidden style="position:absolute;top:0;margin:0;width:20px;height:40px;background:white"></ul>
    <dialog id="modal" style="margin:300px"></dialog><style>::backdrop { background: none }</style>`);
  const covers = {
    "beside the picture": () => page.mouse.move(250, 80),
    "over a menu": () => page.evaluate("menu.hidden = false").then(() => page.mouse.move(20, 20)),
    "under a dialog": () => page.evaluate("modal.showModal()").then(() => page.mouse.move(101, 80)),
  };
  for (const cover of Object.values(covers)) {
    await page.mouse.move(100, 80);
    await restsOn(page, "blue");
    await cover();
    await restsOn(page, "red");
  }
});
