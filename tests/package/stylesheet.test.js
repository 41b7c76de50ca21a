// yuragi.css promises that nothing jumps when the script arrives, however the page lays the tags out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, open } from "../support/browser.js";

const SLIDES = '<img src="/first.png" width="240" height="160"><img src="/tall-circle.png">';
const TAGS = [
  ...EFFECTS.map(({ name }) => [name, "", ""]),
  ["flame", "hidden", ""],
  ["flame", "", "<h2>A headline</h2><p>And a line under it</p>"],
  ["flame", "burn", "Burning words"],
  ["flag", "", '<img src="/first.png">'],
  ["toon-fire", 'text="Hot stuff"', ""],
  ["distortion", "", SLIDES],
  ["distortion", "", `<h2>A headline</h2>${SLIDES}`],
  ["distortion", 'fit="contain"', '<picture><img src="/first.png"></picture><picture><img src="/red.png"></picture>'],
];
/** The style of the parent, and of the tag. */
const LAYOUTS = {
  "no CSS": ["", ""],
  "a width": ["", "width: 150px"],
  "a height": ["", "height: 90px"],
  "both sides": ["", "width: 150px; height: 250px"],
  "a block with a shape": ["", "display: block; aspect-ratio: 3"],
  "padding and a border": ["", "padding: 10px 20px; border: 3px solid"],
  "a narrow parent": ["width: 120px", ""],
  "a flex row": ["display: flex; height: 200px", "flex: 1"],
  "a flex column": ["display: flex; flex-direction: column", ""],
  "a grid cell": ["display: grid; grid-template-columns: 1fr 2fr", ""],
  "centred children": ["", "display: grid; place-content: center; width: 400px; height: 300px"],
};

for (const [layout, [outer, inner]] of Object.entries(LAYOUTS)) {
  test(`nothing jumps with ${layout}`, async () => {
    const tags = TAGS.map(([name, attributes, children]) => {
      return `<yuragi-${name} paused ${attributes} style="${inner}">${children}</yuragi-${name}>`;
    });
    const body = tags.map((tag) => `<div style="${outer}">${tag}</div>`).join("");
    const page = await open(body, { head: '<link rel="stylesheet" href="/dist/yuragi.css">' });
    const boxes = async () => {
      const all = await page.$$eval("body > div", (parents) =>
        parents.map((parent) =>
          [
            parent,
            ...parent.querySelectorAll(":scope > *, img:first-of-type:not(picture + * > *), yuragi-flame > *"),
          ].map((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            const box = height ? [x, y - parent.getBoundingClientRect().y, width, height] : [];
            return `${element.localName} ${box.map(Math.round)}`;
          }),
        ),
      );
      return all.map((each, i) => `${tags[i]}: ${each.join("; ")}`);
    };
    const before = await boxes();
    await page.evaluate('import("/dist/yuragi.js").then(() => nextFrames())');
    for (const [i, after] of (await boxes()).entries()) assert.equal(after, before[i]);
  });
}
