// The page's CSS applies, however and whenever it changes: on pictures, colours, text, transforms and paper.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { add, eventually, gate, open, shot, stillTag } from "../support/browser.js";
import { difference, lowestPatch, region } from "../support/pixels.js";

const PAIR = '<img src="/first.png" alt=""><img src="/second.png" alt="">';
const becomes = (page, wanted, most = 0.05) =>
  eventually(page, undefined, (png) => difference(png, wanted).mean <= most);
const isBlue = (r, _, b) => b > 2 * r + 60;

test("CSS on the pictures carries through a transition, from one's to the other's", async () => {
  for (const css of [
    "img { filter: grayscale(1); border-radius: 40% }",
    "img { opacity: 0.5; clip-path: inset(10% 20%) } img + img { opacity: 1; clip-path: inset(0) }",
    "img { border: 6px solid teal; padding: 10px; background: white; border-radius: 30px }",
    "img { transform: scaleX(-1); mask: linear-gradient(black, transparent) }",
  ]) {
    const page = await open(`<style>${css}</style><yuragi-distortion id="it">${PAIR}</yuragi-distortion>`);
    const at = (progress) =>
      page.evaluate((progress) => Object.assign(it, { progress }).ready, progress).then(() => shot(page, "#it"));
    for (const [rest, nearly] of [
      [0, 0.001],
      [1, 0.999],
    ]) {
      const { mean } = difference(await at(rest), await at(nearly));
      assert.equal(await page.locator("canvas").count(), 1);
      assert.ok(mean < 2, `${css} at ${rest}: ${mean}`);
    }
  }
});

test("pictures fill a tag however it lays its other children out", async () => {
  for (const layout of [
    "display:grid;place-content:center",
    "display:grid;grid-template:1fr 1fr/1fr 2fr",
    "display:flex;align-items:end",
  ]) {
    const page = await open(
      `<yuragi-distortion id="it" style="width:400px;height:300px;${layout}">${PAIR}<b></b></yuragi-distortion>`,
    );
    assert.equal(region(await shot(page, "#it"), (r, g, b) => r + g + b > 0).share, 1, layout);
  }
});

test("colours follow CSS, however it changes, with no frames in between", async () => {
  const theme = `<style>body { --c: red; color: red } body.dark, body:has(:checked) { --c: blue; color: blue }
    * { transition: none !important } @media (prefers-color-scheme: dark) { body { --c: blue; color: blue } }</style>`;
  const flags = ["var(--c)", "currentColor"].map((color) => `<yuragi-flag color="${color}" paused></yuragi-flag>`);
  const page = await open(`${theme}<input type="checkbox" hidden>${flags.join("")}<canvas></canvas>`);
  await page.evaluate(async () => {
    const { mount } = await import("/dist/yuragi.js");
    await mount(document.querySelector("canvas"), "flag", { color: "var(--c)", paused: true }).ready;
  });
  for (const change of [
    (on) => page.evaluate(`document.body.classList.toggle("dark", ${on})`),
    (on) => page.evaluate(`document.querySelector("input").checked = ${on}`),
    (on) => page.emulateMedia({ colorScheme: on ? "dark" : "light" }),
  ]) {
    for (const on of [true, false]) {
      await change(on);
      for (const selector of ["yuragi-flag >> nth=0", "yuragi-flag >> nth=1", "body > canvas"])
        await eventually(page, selector, (png) => region(png, isBlue).share > 0.1 === on);
    }
  }
  const callbacks = await page.evaluate("nextFrames(10).then(() => seen.callbacks)");
  assert.equal(await page.evaluate("nextFrames(10).then(() => seen.callbacks)"), callbacks);
});

test("under a transform it is as sharp as at that size, once the transform has settled", async () => {
  const fire = (side) => stillTag("toon-fire", "", `display:block;width:${side}px;height:${side}px`);
  const large = await shot(await open(fire(450)));
  for (const transition of ["none", "transform 0.3s"]) {
    const page = await open(`<div id="deck" style="transform-origin:0 0;transition:${transition}">${fire(150)}</div>`);
    await page.evaluate("deck.style.transform = 'scale(3)'");
    await becomes(page, large, 0.1);
  }
});

const text = (words, css = "") => stillTag("toon-fire", `id="it" text="${words}"`, `font:bold 60px serif;${css}`);

test("text is set as CSS sets it, and again when that changes", async () => {
  const page = await open(text("big  sale", "width:600px;height:200px"));
  let css = "";
  for (const [words, change, same] of [
    ["Big Sale", "text-transform:capitalize", ""],
    ["BIG SALE", "text-transform:uppercase", ""],
    ["BIG SALE", "font-style:italic"],
    ["BIG SALE", "letter-spacing:5px;word-spacing:20px"],
    ["BIG SALE", "font-family:monospace"],
  ]) {
    const before = await shot(page);
    await page.evaluate((change) => (it.style.cssText += change), change);
    css += `${same ?? change};`;
    const wanted = await shot(await open(text(words, `width:600px;height:200px;${css}`)));
    assert.ok(difference(before, wanted).mean > 0.2, change);
    await becomes(page, wanted);
  }
});

test("text takes a font that is declared, and comes, later", async () => {
  const font = gate("woff2", {});
  const page = await open(text("Sale", "font-family:Late,serif;font-weight:400"));
  const before = await shot(page);
  await add(page, `<style>@font-face { font-family: Late; src: url(${font.url}) }</style>`);
  await page.evaluate("nextFrames(5)");
  font.open(
    readFileSync(createRequire(import.meta.url).resolve("@fontsource/lobster/files/lobster-latin-400-normal.woff2")),
  );
  const wanted = await shot(
    await open(
      `<style>@font-face { font-family: Late; src: url(${font.url}) }</style>${text("Sale", "font-family:Late;font-weight:400")}`,
    ),
  );
  assert.ok(difference(before, wanted).mean > 0.2);
  await becomes(page, wanted);
});

test("text in a line stands on its baseline, where the plain text would", async () => {
  for (const [words, css] of [
    ["H", ""],
    ["H", "padding:5px 0 20px 30px"],
  ]) {
    const fire = stillTag("toon-fire", `text="${words}" colors="red red blue"`, css);
    const png = await shot(await open(`<p style="font:bold 80px sans-serif;color:lime">H${fire}</p>`));
    const [plain, burning] = [1, 2].map((channel) => lowestPatch(png, (...color) => color[channel] > 128));
    assert.ok(Math.abs(plain.bottom - burning.bottom) <= 1, `${plain.bottom} beside ${burning.bottom}`);
    assert.equal(plain.height, burning.height);
  }
});

test("on paper, each tag has a still by the time that the event returns, or its plain picture", async () => {
  const far = `${stillTag("kusudama", 'id="ball"')}<yuragi-flag id="flag" src="/blue.png"></yuragi-flag>`;
  const page = await open(`<yuragi-flame id="flame"></yuragi-flame><div style="height:4000px"></div>${far}`, {
    wait: false,
  });
  await page.evaluate("flame.ready");
  assert.equal(await page.evaluate("performance.getEntriesByName(`${origin}/blue.png`).length"), 0);
  await page.emulateMedia({ media: "print" });
  const [copies, plain] = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const isCopy = (tag) => !!tag.shadowRoot.querySelector("canvas")?.getContext("2d");
    return [[flame, ball].map(isCopy), flag.shadowRoot.querySelector("img").checkVisibility({ opacityProperty: true })];
  });
  assert.deepEqual([copies, plain], [[true, true], true]);
  await page.waitForFunction("flag.shadowRoot.querySelector('canvas')");
  assert.deepEqual(page.errors, []);
});

test("on a wide-gamut screen, a Display P3 picture keeps its colours through a change", async () => {
  const page = await open('<yuragi-distortion id="it" progress="0.01"></yuragi-distortion>');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setEmulatedMedia", { features: [{ name: "color-gamut", value: "p3" }] });
  const colors = await page.evaluate(async () => {
    const wide = { colorSpace: "display-p3" };
    const context = new OffscreenCanvas(60, 40).getContext("2d", wide);
    Object.assign(context, { fillStyle: "color(display-p3 0 1 0)" }).fillRect(0, 0, 60, 40);
    const src = URL.createObjectURL(await context.canvas.convertToBlob());
    it.innerHTML = `<img src="${src}"><img src="${src}">`;
    // A second tag makes both show copies.
    it.after(it.cloneNode(true));
    await nextFrames(4).then(settled);
    for (const tag of document.querySelectorAll("yuragi-distortion")) tag.progress = 0.02;
    await settled();
    return [...document.querySelectorAll("yuragi-distortion")].map((tag) => {
      context.drawImage(tag.shadowRoot.querySelector("canvas"), 0, 0);
      return [...context.getImageData(9, 9, 1, 1, wide).data];
    });
  });
  for (const [red, green, blue] of colors) assert.ok(red < 6 && green > 250 && blue < 6, `${colors}`);
});
