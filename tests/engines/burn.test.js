// `burn` is as dependable as a <span>, in every engine and for both fires.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, before, describe, test } from "node:test";
import { difference, pixel, region } from "../support/pixels.js";
import { launch } from "./launch.js";
import { server, show } from "./pages.js";

const VIEWPORT = { width: 640, height: 480 };
const STYLE = `<style>
  body { display: block } body > * { width: auto; height: auto }
  #page { padding: 90px 40px 0; font: bold 44px/1.3 sans-serif; color: #00f }
  button, .card { border: 0; border-radius: 30px; background: #00f; color: #00f; font: inherit }
</style>`;
const CONTENT = {
  "wrapped lines and a break": "Before <TAG>the words that wrap around a line<br>and break</TAG> after",
  "mixed fonts and sizes":
    '<TAG><small style="font:20px serif">small</small> <i style="font-size:70px;text-transform:uppercase">big</i></TAG>',
  "right-to-left text": '<div dir="rtl"><TAG>שלום עולם חם and more</TAG></div>',
  "Japanese text": '<div lang="ja" style="width:300px"><TAG>燃える見出しを折り返して書く</TAG></div>',
  "a rounded button": '<TAG><button style="width:220px;height:60px">Buy</button></TAG>',
  "a card": '<TAG><div class="card" style="width:400px;height:200px;margin-top:60px">Card</div></TAG>',
  "a turned and scaled line": '<div style="transform:rotate(-8deg) scale(0.8)"><TAG>Slanted words</TAG></div>',
};

const isFire = (r) => r > 70;
const isContent = (r, _, b) => b > 200 && r < 40;
server.routes["/late.woff2"] = readFileSync(
  createRequire(import.meta.url).resolve("@fontsource/lobster/files/lobster-latin-400-normal.woff2"),
);
server.routes["/logo.svg"] =
  '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="90"><circle cx="45" cy="45" r="45" fill="#00f"/></svg>';
after(() => server.close());

/** Flames rise from the content: they are about as wide, reach well above it, and little below. */
function assertAlight(png, label) {
  const [fire, content] = [region(png, isFire), region(png, isContent)];
  const seen = `${label}: ${JSON.stringify([fire, content])}`;
  assert.ok(content.share > 0.001 && fire.share > 0.2 * content.share, seen);
  assert.ok(Math.abs(fire.left - content.left) < 40 && Math.abs(fire.right - content.right) < 40, seen);
  assert.ok(content.top - fire.top > 18 && Math.abs(fire.bottom - content.bottom) < 25, seen);
}

for (const engine of ["chromium", "firefox", "webkit"]) {
  describe(engine, { timeout: 600_000 }, () => {
    let browser;
    before(async () => (browser = await launch(engine, VIEWPORT)));
    after(() => browser?.close());

    const tagged = (markup, name) =>
      markup.replaceAll("<TAG", `<yuragi-${name} id="it" burn paused time="2"`).replaceAll("</TAG", `</yuragi-${name}`);
    const open = (markup, script) => show(browser, `${STYLE}<div id="page">${markup}</div>`, script);
    const look = async (code = "0") => (
      await browser.evaluate(`(async () => { ${code}; await settled() })()`),
      browser.screenshot()
    );
    /** Without asking for `ready`, which would have it look for itself. */
    async function becomes(change, wanted) {
      await browser.evaluate(`(async () => { ${change} })()`);
      for (let tries = 0; difference(await browser.screenshot(), wanted).mean > 0.1; tries++)
        assert.ok(tries < 60, change);
    }

    test("whatever it holds, it lays out as a span and burns from it", async () => {
      const layout = () => {
        const range = new Range();
        range.selectNodeContents(it);
        const rects = [it.getBoundingClientRect(), ...range.getClientRects()].filter(({ width }) => width);
        return JSON.stringify([page.offsetHeight, document.documentElement.scrollWidth, rects]);
      };
      for (const [i, [label, markup]] of Object.entries(CONTENT).entries()) {
        const black = markup.replace(/^Before|after$/g, '<span style="color:#000">$&</span>');
        await open(black.replaceAll("<TAG", '<span id="it"').replaceAll("</TAG", "</span"));
        const asSpan = await browser.evaluate(layout);
        for (const name of i < 2 ? ["flame", "toon-fire"] : [["flame", "toon-fire"][i % 2]]) {
          await open(tagged(black, name));
          assert.equal(await browser.evaluate(layout), asSpan, label);
          assertAlight(await look(), `${name}, ${label}`);
          assert.deepEqual(await browser.evaluate("problems"), []);
        }
      }
    });

    test("a logo keeps its artwork, and only its opaque part burns", async () => {
      await open(tagged('<TAG><img src="/logo.svg" style="margin-top:40px"></TAG>', "flame"));
      const png = await look();
      assertAlight(png, "logo");
      assert.deepEqual(pixel(png, 85, 175).slice(0, 3), [0, 0, 255]);
    });

    test("the flames follow edited text, a new size, a narrower block and a late font", async () => {
      const font = "<style>@font-face { font-family: Late; src: url(/late.woff2) }</style>";
      const markup = (words, css = "") =>
        tagged(`<div id="block" style="font-family:Late,serif;${css}"><TAG>${words}</TAG></div>`, "toon-fire");
      const words = "Some longer words";
      const steps = [
        [`it.firstChild.data = "${words}"`, markup(words)],
        ["block.style.fontSize = '56px'", markup(words, "font-size:56px")],
        ["page.style.width = '300px'", markup(words, "font-size:56px;width:300px")],
        [
          `document.head.insertAdjacentHTML("beforeend", "${font}")`,
          font + markup(words, "font-size:56px;width:300px"),
        ],
      ];
      const wanted = [];
      for (const [, page] of steps) wanted.push((await open(page), await look("await document.fonts.ready")));
      await open(markup("Hot"));
      for (const [i, [change]] of steps.entries()) await becomes(change, wanted[i]);
      assert.deepEqual(await browser.evaluate("problems"), []);
    });

    test("its flames take no clicks and cause no scroll bar, and its text can be selected", async () => {
      const corner = '<div style="position:absolute;right:0;bottom:0;line-height:1.3"><TAG>Edge</TAG></div>';
      await open(
        tagged(`<a id="above" href="#above" style="position:absolute;right:0;bottom:58px">Link</a>${corner}`, "flame"),
      );
      const outcome = await browser.evaluate(() => {
        const at = (element) =>
          (({ x, y, width, height }) => document.elementFromPoint(x + width / 2, y + height / 2).id)(
            element.getBoundingClientRect(),
          );
        const { scrollWidth, scrollHeight } = document.documentElement;
        getSelection().selectAllChildren(it);
        return [
          at(above),
          at(it),
          scrollWidth <= innerWidth && scrollHeight <= innerHeight,
          `${getSelection().getRangeAt(0)}`,
        ];
      });
      assert.deepEqual(outcome, ["above", "it", true, "Edge"]);
      assert.ok(region(await look(), isFire).share > 0.002);
    });

    test("past the limit it says so once, and without WebGL the content simply shows", async () => {
      await open(tagged(`<TAG style="font-size:8px">${"many words ".repeat(300)}</TAG>`, "flame"));
      const crowded = await look("it.append('more')");
      assert.match((await browser.evaluate("problems")).join("\n"), /^[^\n]*past the limit of 2000 characters[^\n]*$/);
      assert.ok(region(crowded, isFire).share === 0 && region(crowded, (_r, _g, b) => b > 100).share > 0.01);

      await open("Plain words");
      const plain = await look();
      const noWebgl = "<script>HTMLCanvasElement.prototype.getContext = () => null</script>";
      await open(
        tagged("<TAG>Plain words</TAG>", "flame"),
        `${noWebgl}<script type="module" src="/dist/yuragi.js"></script>`,
      );
      assert.ok(difference(await look(), plain).mean < 0.3);
    });
  });
}
