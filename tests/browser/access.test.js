// Accessibility.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { EFFECTS, open, shot, stillTag, tag } from "../support/browser.js";
import { difference, region } from "../support/pixels.js";

/** The roles and names that assistive technology gets. */
async function announced(page) {
  const cdp = await page.context().newCDPSession(page);
  const { nodes } = await cdp.send("Accessibility.getFullAXTree");
  const isMeant = ({ ignored, role }) =>
    !ignored && !["RootWebArea", "generic", "InlineTextBox", "none"].includes(role.value);
  return nodes
    .filter(isMeant)
    .map(({ role, name }) => `${role.value}: ${name.value}`)
    .sort();
}

test("alt names a tag; without it a tag is decoration, and its pictures and text speak for it", async () => {
  const markup = [
    stillTag("flame", 'alt="A fire"'),
    stillTag("kusudama"),
    stillTag("flag"),
    stillTag("toon-fire", 'text="<b>Hot</b>"'),
    tag("distortion", 'trigger="none"'),
  ];
  assert.deepEqual(await announced(await open(markup.join(""))), [
    "StaticText: <b>Hot</b>",
    "image: A fire",
    "image: First",
    "image: Flag",
  ]);
});

test("axe finds nothing on tags that take input", async () => {
  const tags = EFFECTS.map(({ name }) => stillTag(name, "orbit")).join("");
  const page = await open(`<main>${tags}<a href="#card">${tag("distortion")}</a></main>`);
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations, passes } = await page.evaluate("axe.run('main')");
  assert.deepEqual(
    violations.map(({ id }) => id),
    [],
  );
  assert.ok(passes.length > 5);
  assert.ok((await announced(page)).includes("image: flame; the arrow keys turn it"));
});

test("under reduced motion an effect is a still, and a transition a plain fade", async () => {
  const calm = { reducedMotion: "reduce", width: 200, height: 160 };
  const page = await open(tag("flame", 'id="it"'), calm);
  await page.evaluate("nextFrames(10)");
  assert.equal(await page.evaluate("it.time"), 0);
  assert.ok(region(await shot(page)).share > 0.05);

  const at = async (progress) => shot(await open(tag("distortion", `progress="${progress}"`), calm));
  const [first, half, second] = [await at(0), await at(0.5), await at(1)];
  assert.ok(difference(half, { ...first, data: first.data.map((level, i) => (level + second.data[i]) / 2) }).mean < 3);
});

test("keyboard focus shows a ring over the pictures", async () => {
  const page = await open(stillTag("distortion"));
  const before = await shot(page);
  await page.keyboard.press("Tab");
  assert.ok(difference(await shot(page), before).max > 100);
});
