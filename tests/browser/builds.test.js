// The builds: what each weighs, and that they can share a page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { capture, EFFECTS, eventually, open, server, shot, stillTag, tag } from "../support/browser.js";
import { drag } from "../support/gestures.js";
import { difference, region } from "../support/pixels.js";

/** The page with this body once `script` has drawn it, and the gzipped bytes that that took. */
async function load(script, body) {
  const page = await open(body, { head: "", wait: false });
  const bodies = [];
  page.on("response", (response) => response.url().includes("/dist/") && bodies.push(response.body()));
  assert.deepEqual((await page.evaluate(`import("${script}").then(() => settled())`)).filter(Boolean), []);
  assert.equal(bodies.length, 2);
  return [page, (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0)];
}

test("all five effects load within the budget", async () => {
  const [, bytes] = await load("/dist/yuragi.js", EFFECTS.map(({ name }) => stillTag(name)).join(""));
  assert.ok(bytes <= 90_000, `${bytes} bytes gzipped`);
});

for (const { name } of EFFECTS) {
  test(`the ${name}'s own build is within its budget, and draws the same`, async () => {
    const [page, bytes] = await load(`/dist/${name}/yuragi.js`, stillTag(name));
    assert.ok(bytes <= 55_000, `${bytes} bytes gzipped`);
    assert.equal(difference(await shot(page), await shot(await open(stillTag(name)))).max, 0);
  });
}

test("builds share a page, and pauseAll() reaches even one that loads later", async () => {
  const head = '<script src="/dist/flame/yuragi.inline.js"></script>';
  const page = await open(tag("flame", 'id="flame" time="0"') + tag("flag", 'id="flag" time="0"'), { head });
  await page.evaluate(
    "Yuragi.pauseAll(), import('/dist/flag/yuragi.js').then((build) => ((window.build = build), settled()))",
  );
  const times = await page.evaluate("[flame.time, flag.time]");
  assert.deepEqual(await page.evaluate("nextFrames(10).then(() => [flame.time, flag.time])"), [times[0], 0]);
  await page.evaluate("import('/dist/yuragi.js').then(() => build.playAll())");
  await page.waitForFunction((time) => flame.time > time && flag.time > 0, times[0]);
  assert.deepEqual(page.errors, []);
});

test("a fire's own build fetches the parts that a page uses, and then does as the whole build does", async () => {
  const body = `${stillTag("flame", 'id="it" orbit stir color="teal" mask="/cut-out.png"')}<yuragi-flame burn paused time="1" style="color:red;font-size:50px">Hot</yuragi-flame>`;
  const [split, whole] = [
    await open(body, { head: '<script type="module" src="/dist/flame/yuragi.js"></script>' }),
    await open(body),
  ];
  assert.ok(region(await shot(whole)).share > 0.02);
  assert.equal(difference(await shot(split), await shot(whole)).max, 0);
  assert.equal(difference(await capture(split), await capture(whole)).max, 0);
  await drag(split, [150, 80], [50, 80]);
  await split.waitForFunction("it.yaw > 30");
});

/** Each needs a part that some build fetches late. Fire and cloth are red here, and nothing else is. */
const UNASKED = {
  flame: ["", "orbit", "stir", 'color="red"', 'mask="/cut-out.png"', 'text="Hot"', "burn"],
  "toon-fire": ['text="Hot"', "burn"],
  flag: ['color="red"', 'fabric="simulated"'],
};
const unasked = (name, attributes) =>
  `<yuragi-${name} id="it" ${attributes} paused time="2" style="color:#00f;font:60px/3 serif">Hot</yuragi-${name}>`;
const isRed = (r, _, b) => r > 120 && r > b + 60;

for (const [name, cases] of Object.entries(UNASKED)) {
  test(`the ${name} draws in either build though nothing reads its \`ready\``, async () => {
    for (const folder of ["", `${name}/`]) {
      const head = `<script type="module" src="/dist/${folder}yuragi.js"></script>`;
      for (const attributes of cases) {
        const page = await open(unasked(name, attributes), { head, wait: false });
        await eventually(page, null, (png) => region(png, isRed).share > 0.002);
      }
    }
  });
}

test("children burn when they are scrolled to, and can be captured before that", async () => {
  const body = `<div style="height:3000px"></div>${unasked("flame", "burn")}`;
  const [scrolled, far] = [await open(body, { wait: false }), await open(body, { wait: false })];
  await scrolled.evaluate("nextFrames(5).then(() => it.scrollIntoView({ block: 'center' }))");
  await eventually(scrolled, null, (png) => region(png, isRed).share > 0.002);
  assert.equal(await far.evaluate("seen.contexts.length"), 0);
  assert.equal(difference(await capture(far), await capture(scrolled)).max, 0);
});

test("tall children burn on a page that opens half way down them", async () => {
  const tall =
    '<yuragi-toon-fire burn paused><div style="width:200px;height:1600px;background:#00f"></div></yuragi-toon-fire>';
  const page = await open(`${tall}<script>scrollTo(0, 1000)</script>`, { wait: false });
  await eventually(page, null, (png) => region(png, isRed).share > 0.002);
});

test("a part that is missing is named, and the other tags keep running", async (t) => {
  server.routes["/dist/flame/parts/ink.js"] = (_, response) => response.writeHead(404).end();
  t.after(() => delete server.routes["/dist/flame/parts/ink.js"]);
  const page = await open(stillTag("flame", 'text="Hot"') + stillTag("flame"), {
    head: '<script type="module" src="/dist/flame/yuragi.js"></script>',
  });
  assert.match(`${await page.evaluate("settled()")}`, /serve the folder `parts` beside yuragi.js,$/);
});
