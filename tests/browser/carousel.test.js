// Slides that hold more than a picture, `controls`, `changestart`, and scrubbing from CSS.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { open, shot, shows } from "../support/browser.js";
import { COLORS } from "../support/fixtures.js";
import { drag, swipe } from "../support/gestures.js";
import { centre, difference, isNear, pixel } from "../support/pixels.js";

const NAMES = ["red", "green", "blue"];
const BOX = "width:300px;height:200px";
const picture = (name) => `<img src="/${name}.png" alt="${name}">`;
const figure = (name) =>
  `<figure style="background:#444">${picture(name)}<figcaption style="height:40px;background:white"><a href="#${name}">Buy ${name}</a></figcaption></figure>`;
const link = (name) => `<a href="#${name}">${picture(name)}</a>`;
const slideshow = (attributes, slide = figure, names = NAMES, style = BOX) =>
  `<yuragi-distortion id="it" ${attributes} duration="0.1" style="${style}">${names.map(slide).join("")}</yuragi-distortion>`;

const before = () => {
  window.heard = [];
  for (const type of ["changestart", "change"])
    document.addEventListener(type, ({ detail }) => heard.push(`${type} ${detail.index}`), true);
};
const arrives = (page, index) => page.waitForFunction((index) => heard.at(-1) === `change ${index}`, index);
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function tabStops(page, count) {
  const stops = [];
  while (stops.length < count) {
    await page.keyboard.press("Tab");
    stops.push(await page.evaluate("it.shadowRoot.activeElement?.ariaLabel ?? document.activeElement.textContent"));
  }
  return stops;
}

test("the canvas stands in for the picture alone, under a caption that fades with its slide", async () => {
  const page = await open(slideshow('progress="0" strength="0"', figure, ["first", "second"]), {
    width: 300,
    height: 200,
  });
  const at = (progress) => page.evaluate(`(it.progress = ${progress}), settled()`).then(() => shot(page));
  const [markup, resting] = [await page.evaluate("it.innerHTML"), await shot(page)];
  assert.ok(difference(await at(0.001), resting).mean < 2);
  assert.equal(await page.evaluate("it.shadowRoot.querySelector('canvas').getBoundingClientRect().height"), 160);

  const captions = [];
  for (const progress of [0.2, 0.375, 0.8]) captions.push(pixel(await at(progress), 280, 180)[0]);
  assert.ok(captions[0] < 200 && captions[1] < captions[0] && captions[1] > 0x44 && captions[2] === 255, `${captions}`);
  assert.ok(difference(await at(0.999), await at(1)).mean < 2);
  assert.equal(difference(await at(0), resting).max, 0);
  assert.deepEqual(await page.evaluate("[it.innerHTML, document.getAnimations().length]"), [markup, 0]);
});

test("`changestart` comes as a change begins, and only the slide that shows takes focus and clicks", async () => {
  const page = await open(`${slideshow("", figure, NAMES.slice(0, 2))}<a href="#">After</a>`, { before });
  assert.deepEqual((await tabStops(page, 2)).slice(1), ["Buy red"]);
  await page.evaluate("(it.duration = 60), it.next()");
  await page.waitForFunction("heard.length");
  assert.deepEqual(await page.evaluate("heard"), ["changestart 1"]);
  await page.evaluate("it.duration = 0.1");
  await arrives(page, 1);
  // The focus was in the slide that went.
  assert.deepEqual(await tabStops(page, 2), ["Buy green", "After"]);
  await page.mouse.click(20, 170);
  assert.deepEqual(await page.evaluate("[location.hash, heard.length]"), ["#green", 2]);
});

test("a slide that is a link can be swiped, by touch and by mouse, and still be followed", async () => {
  const page = await open(slideshow("", link), { before, hasTouch: true });
  await swipe(page, [250, 100], [-150, 0]);
  await arrives(page, 1);
  await drag(page, [250, 100], [100, 100]);
  await page.mouse.up();
  await arrives(page, 2);
  assert.equal(await page.evaluate("location.hash"), "");
  await page.mouse.click(150, 100);
  assert.equal(await page.evaluate("location.hash"), "#blue");
});

test("`controls` are real buttons that work by pointer and keyboard, and axe finds nothing", async () => {
  const style = "<style>#it::part(next) { background: rgb(255 0 255) }</style>";
  const page = await open(`${style}<main>${slideshow('controls autoplay="3600"')}</main>`, { before });
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  assert.deepEqual(await page.evaluate("axe.run('main').then(({ violations }) => violations.map(({ id }) => id))"), []);
  const roles =
    "[it.shadowRoot.querySelector('[aria-live]').ariaLive, ...[...it.shadowRoot.querySelectorAll('[aria-roledescription]')].map((each) => `${each.role} ${each.ariaRoleDescription} ${each.ariaLabel}`)]";
  assert.deepEqual(await page.evaluate(roles), [
    "off",
    "group carousel Slideshow",
    ...[1, 2, 3].map((n) => `group slide ${n} / 3`),
  ]);
  assert.ok(isNear(pixel(await shot(page), 252, 100), [255, 0, 255]));

  assert.deepEqual(await tabStops(page, 7), [
    "Pause",
    "Previous slide",
    "Next slide",
    "Slide 1",
    "Slide 2",
    "Slide 3",
    "Buy red",
  ]);
  // The keyboard's arrival has stopped it until it is asked to play.
  assert.equal((await page.evaluate(roles))[0], "polite");
  for (const [act, index] of [
    [() => button(page, "Next slide").click(), 1],
    [() => button(page, "Slide 1").press("Enter"), 0],
    [() => button(page, "Previous slide").press("Space"), 2],
    [() => page.keyboard.press("ArrowLeft"), 1],
  ]) {
    await act();
    await arrives(page, index);
    assert.ok(isNear(centre(await shot(page, "#it")), COLORS[NAMES[index]]));
    assert.equal(await button(page, `Slide ${index + 1}`).getAttribute("aria-current"), "true");
  }

  await page.evaluate("it.labels = '前へ、次へ, , <b>再生</b>'");
  assert.equal(await button(page, "<b>再生</b>").count(), 1);
  await page.evaluate("it.controls = false");
  assert.equal(await page.locator("button, [aria-roledescription]").count(), 0);
});

test("Pause stops autoplay, and Play starts it under the pointer and under reduced motion", async () => {
  const page = await open(slideshow('controls autoplay="0.1"', picture), { before, reducedMotion: "reduce" });
  await button(page, "Play").click();
  await page.waitForFunction("heard.includes('change 2')");
  await button(page, "Pause").click();
  await page.mouse.move(500, 400);
  const index = await page.evaluate("it.index");
  await page.waitForTimeout(500);
  assert.equal(await page.evaluate("it.index"), index);
});

test("with many slides the dots follow the current one, and without WebGL the buttons still work", async () => {
  const noWebGl = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, how) {
      return kind === "webgl2" ? null : getContext.call(this, kind, how);
    };
  };
  const names = Array.from({ length: 60 }, (_, i) => NAMES[i % 3]);
  const page = await open(slideshow('controls index="30"', figure, names), { before: noWebGl });
  await button(page, "Slide 35").click();
  await shows(page, "#it", "green");
  const dots = await page.$$eval("[part~=dot]", (dots) => dots.map((dot) => dot.ariaLabel.slice(6)).join());
  assert.equal(dots, "31,32,33,34,35,36,37,38,39");
});

test("under yuragi.css, the script's arrival moves nothing", async () => {
  const nested = (name) =>
    `<div><a href="#"><picture>${picture(name)}</picture></a><p>${name} <img src="/white.png" width="9" alt=""></p></div>`;
  const markup = [
    slideshow("", figure, NAMES, ""),
    slideshow("", nested, NAMES, "width:210px"),
    slideshow("", link, NAMES, "display:block;height:90px"),
    slideshow("", figure),
  ];
  const page = await open(`${markup.join("")}<p>End`, {
    head: '<link rel="stylesheet" href="/dist/yuragi.css">',
    wait: false,
    height: 800,
  });
  const boxes = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("yuragi-distortion, yuragi-distortion > :first-child img, body > p")].map((each) =>
        JSON.stringify(each.getBoundingClientRect()),
      ),
    );
  const [placed, looked] = [await boxes(), await shot(page)];
  await page.evaluate("import('/dist/yuragi.js').then(() => settled())");
  assert.deepEqual(await boxes(), placed);
  assert.equal(difference(await shot(page), looked).max, 0);
  assert.equal(await page.evaluate("document.querySelector('p img').width"), 9);
});

test("the CSS recipe scrubs it as the page scrolls", async () => {
  const recipe = /```html\n(<style>[^`]*animation-timeline[^`]*)```/.exec(readFileSync("docs/pictures.md", "utf8"))[1];
  const names = [...NAMES];
  const page = await open(
    recipe.replace(/\w+\.jpg/g, () => `/${names.shift()}.png`),
    { width: 300, height: 200 },
  );
  for (const [scrolled, index, progress] of [
    [100, 0, 0.5],
    [400, 2, 0],
    [250, 1, 0.25],
    [0, 0, 0],
  ]) {
    await page.mouse.wheel(0, scrolled - (await page.evaluate("scrollY")));
    await page.waitForFunction(
      ([index, progress]) => {
        const tag = document.querySelector("yuragi-distortion");
        return (
          tag.index === index &&
          Math.abs(tag.progress - progress) < 0.01 &&
          !!tag.shadowRoot.querySelector("canvas") === progress > 0
        );
      },
      [index, progress],
    );
    if (!progress) await shows(page, null, NAMES[index]);
  }
});
