// `fabric="simulated"` on a page, and the same solver as `createCloth`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { capture, eventually, open, server, shot } from "../support/browser.js";
import { difference, onBlack, region } from "../support/pixels.js";

const flag = (attributes, src = "/red.png") =>
  `<yuragi-flag id="it" fabric="simulated" ${attributes} src="${src}" style="width:240px;height:320px"></yuragi-flag>`;
const isRed = (r, g, b) => r > 70 && r > 2 * g && r > 2 * b;

async function withOptions(page, options) {
  await page.evaluate((options) => Object.assign(it, options).ready, options);
  return onBlack(await capture(page));
}

/** Fails if drawing or asking for frames never ends. */
const untilAtRest = (page) =>
  page.evaluate(async () => {
    const activity = () => `${[seen.draws, seen.callbacks]}`;
    for (let [before, tries] = [undefined, 0]; before !== activity(); await nextFrames(8)) {
      before = activity();
      if (tries++ > 200) throw new Error("it never came to rest");
    }
  });

test("a time gives one pose at once, near that of a moment later, and again a loop later", async () => {
  const page = await open(flag('paused time="7"', "/first.png"));
  const first = await withOptions(page, {});
  assert.ok(difference(await withOptions(page, { time: 7.01 }), first).mean < 3);
  const later = difference(await withOptions(page, { time: 7.4 }), first).mean;
  assert.ok(later > 6);
  for (const time of [-5e8, 1e10]) assert.ok(region(await withOptions(page, { time })).share > 0.2);

  await page.evaluate("(it.paused = false), nextFrames(6)");
  assert.equal(difference(await withOptions(page, { paused: true, time: 7 }), first).max, 0);
  const looped = await withOptions(page, { loop: 2 });
  assert.ok(difference(await withOptions(page, { time: 9 }), looped).mean < 0.1);
  assert.ok(difference(await withOptions(page, { time: 8.99 }), looped).mean < 3);
});

test("without a picture, its first frame shows plain red cloth", async () => {
  const page = await open(flag("paused", "/blue.png"));
  await page.evaluate("it.removeAttribute('src'), settled()");
  assert.ok(region(await shot(page, "#it"), isRed).share > 0.2);
});

test("what it ran to survives a capture, a copy of its pose and a lost context", async () => {
  const page = await open(flag('wind="0.3" speed="-2"', "/first.png"));
  await page.waitForFunction("it.time < -0.3");
  await page.evaluate("(it.speed = 3), (it.wind = 0.4), 0");
  await page.waitForFunction("it.time > 0 && it.pose.cloth[1] === Math.fround(0.4)");
  await page.evaluate("(it.paused = true), settled()");
  await untilAtRest(page);
  const shown = await shot(page, "#it");
  assert.ok(difference(onBlack(await capture(page)), shown).mean < 0.2);

  await page.evaluate(async () => {
    const [gl] = seen.contexts;
    const loser = gl.getExtension("WEBGL_lose_context");
    const hear = (type) => new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve)));
    await (loser.loseContext(), hear("webglcontextlost"));
    await (loser.restoreContext(), hear("webglcontextrestored"));
    await settled();
  });
  assert.ok(difference(await shot(page, "#it"), shown).mean < 0.2);

  await page.evaluate(() => {
    const pose = JSON.parse(JSON.stringify(it.pose));
    it.replaceWith(Object.assign(it.cloneNode(), { paused: true, wind: 0.4, pose }));
    return settled();
  });
  assert.ok(difference(await shot(page, "#it"), shown).mean < 0.2);
  assert.deepEqual([page.warnings, page.errors], [[], []]);
});

test("its resolution follows its box, and no pose can break it", async () => {
  const page = await open(flag(""));
  await page.waitForFunction("it.pose.cloth[5] === 24");
  await page.evaluate("it.style = 'width:600px;height:470px'");
  await page.waitForFunction("it.pose.cloth[5] === 48");
  await page.evaluate("it.style = 'width:120px;height:120px'");
  for (const cloth of [[9], [1e9, -1e9, 1e9, 1e9, 1e9, 0, 1e9], [1, 1, 0, 1, 1, 1, 1, ...Array(12).fill(1e12)]]) {
    await page.evaluate((cloth) => Object.assign(it, { pose: { cloth } }).ready, cloth);
    await eventually(page, "#it", (png) => region(png, isRed).share > 0.2);
  }
  assert.deepEqual(page.errors, []);
});

test("a cut-out flag moves as its shape, and not as the rectangle around it", async () => {
  const svg = (more) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4">${more}<path d="M0 0h6v1H0z" fill="#d00"/></svg>`;
  server.routes["/ribbon.svg"] = svg("");
  server.routes["/printed.svg"] = svg('<path d="M0 0h6v4H0z"/>');
  const page = await open(flag('paused time="3" wind="0.3" light="0"', "/ribbon.svg"));
  const gap = async (fabric) =>
    difference(
      await withOptions(page, { fabric, src: "/ribbon.svg" }),
      await withOptions(page, { src: "/printed.svg" }),
    ).mean;
  assert.ok((await gap("simulated")) > 2 + 4 * (await gap("cloth")));
});

test("a mouse pulls it by the point that it took, and it falls back and rests", async () => {
  const page = await open(flag('stir orbit wind="0"'));
  const hanging = region(await shot(page, "#it"), isRed);
  const [x, y] = [hanging.left + hanging.width / 2, hanging.top + 0.72 * hanging.height];
  await page.mouse.move(x, y);
  assert.equal(await page.evaluate("it.shadowRoot.querySelector('[style*=cursor]').style.cursor"), "grab");
  await page.mouse.down();
  await page.mouse.move(170, 110, { steps: 5 });
  await eventually(page, "#it", (png) => region(png, isRed).right > 150);
  assert.equal(await page.evaluate("it.yaw"), -12, "the camera stays");
  await page.mouse.up();
  await untilAtRest(page);
  assert.ok(region(await shot(page, "#it"), isRed).right < 120);

  await page.mouse.move(200, 300);
  await page.mouse.down();
  await page.mouse.move(150, 300, { steps: 3 });
  assert.notEqual(await page.evaluate("it.yaw"), -12, "beside the cloth, a drag turns it");
});

test("the pointer's trail is a gust in either fabric, and a paused flag comes back exactly", async () => {
  const stir = [0.2, 0.35, 0.5].flatMap((x) => [x, 0.65, 0.3, 0, 0.1]);
  const page = await open(flag('stir wind="0"'));
  const hanging = region(await shot(page, "#it"), isRed);
  await page.evaluate((stir) => setInterval(() => window.isOver || (it.pose = { stir }), 100), stir);
  await eventually(page, "#it", (png) => region(png, isRed).right > hanging.right + 25);
  await page.evaluate("isOver = true");
  await untilAtRest(page);

  for (const fabric of ["simulated", "cloth"]) {
    const before = await withOptions(page, { fabric, wind: 1, paused: true, time: 1, src: "/first.png" });
    await page.evaluate(
      (stir) => ((it.pose = { stir }), (window.png = it.capture()), (it.capture = () => png), 0),
      stir,
    );
    assert.ok(difference(onBlack(await capture(page)), before).mean > 2, fabric);
    await page.evaluate("delete it.capture");
    await untilAtRest(page);
    assert.equal(difference(await withOptions(page, {}), before).max, 0);
  }
});

test("only simulated cloth fetches the solver, in the flag's own build too", async () => {
  const head = '<script type="module" src="/dist/flag/yuragi.js"></script>';
  const page = await open('<yuragi-flag id="it" paused stir><img src="/red.png" alt=""></yuragi-flag>', { head });
  assert.equal(await page.evaluate("seen.memories.length"), 1);
  assert.ok(region(await withOptions(page, { fabric: "simulated" }), isRed).share > 0.2);
  assert.equal(await page.evaluate("seen.memories.length"), 2);
});

test("createCloth flies with no DOM, and refuses what is past its limits", async () => {
  const { createCloth } = await import("../../dist/yuragi.bundler.js");
  const cloth = await createCloth({ width: 2, height: 1, columns: 8, rows: 4 });
  const { positions, normals, uvs, indices } = cloth;
  assert.deepEqual(
    [positions, normals, uvs, indices].map(({ length }) => length),
    [135, 135, 90, 192],
  );
  assert.deepEqual([...positions.subarray(-3)], [2, -1, 0]);
  for (let i = 0; i < 120; i++) cloth.step(1 / 60, [0, 0, 9]);
  assert.ok(positions.at(-1) > 1 && positions.subarray(0, 3).every((number) => !number));
  assert.ok(Math.abs(normals[3 * 22]) > 0.5);

  assert.throws(() => cloth.step(NaN), /step is NaN; expected a number from 0/);
  assert.throws(() => cloth.step(0.1, [1, NaN, 0]), /wind\[1\] is NaN/);
  cloth.step(Infinity, [1e9, 0, 0]);
  assert.ok(positions.every(isFinite));
  cloth.destroy();
  cloth.destroy();
  assert.throws(() => cloth.step(0.1), /after the cloth's destroy/);
  await assert.rejects(createCloth({ columns: 257 }), /columns is 257; expected a whole number from 1 to 256/);
  await assert.rejects(createCloth({ width: NaN }), /width is NaN; expected a number from 0.1 to 50/);
});

test("the three.js recipe in the docs shows a moving flag", async () => {
  const [, contents] = /```js\n(import \* as THREE[^]*?)```/.exec(readFileSync("docs/flags.md", "utf8"));
  const stdin = { contents, resolveDir: "." };
  const how = { bundle: true, format: "esm", write: false, external: ["./scene/*"] };
  server.routes["/recipe.js"] = buildSync({ stdin, ...how }).outputFiles[0].text;
  server.routes["/flag.png"] = (_, response) => response.writeHead(302, { location: "/red.png" }).end();
  const page = await open("<canvas></canvas>", { head: '<script type="module" src="/recipe.js"></script>' });
  await eventually(page, "canvas", (png) => region(png, isRed).share > 0.1);
  const before = await shot(page, "canvas");
  await eventually(page, "canvas", (png) => difference(png, before).mean > 1);
});

test("the site's flag follows its controls", async () => {
  const page = await open("", { url: "/www/flags.html", reducedMotion: "reduce", width: 1000, height: 640 });
  const isNavy = (r, _, b) => r < 50 && b > 60 && b < 120;
  const raised = region(await shot(page, "#flag"), isNavy);
  await page.getByText("Lower", { exact: true }).click();
  await eventually(page, "#flag", (png) => region(png, isNavy).top > raised.top + 100);
});
