// React's development build, rendered on a server and hydrated in strict mode.

import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { Project } from "./project.js";
import { assertDraws, assertWorks, visitIn } from "./visit.js";

const project = await Project.create({ links: ["react", "react-dom"] });
const common = { bundle: true, format: "esm", jsx: "automatic", outdir: project.root };
await build({ ...common, entryPoints: [project.path("server.jsx")], packages: "external" });
await build({
  ...common,
  entryPoints: [project.path("client.jsx")],
  define: { "process.env.NODE_ENV": '"development"' },
});
const { output: markup } = await project.run("node", ["server.js"]);
project.write({
  "index.html": `<!doctype html><link rel="stylesheet" href="node_modules/yuragi/dist/yuragi.css">
    <body bgcolor="black" text="white"><div id="root">${markup.trim()}</div>`,
});

const VIEWPORT = { width: 1000, height: 900 };
const boxes = (page) =>
  page.$$eval("main > *", (elements) => elements.map((each) => each.getBoundingClientRect().toJSON()));

async function hydrate(page) {
  await page.evaluate("void hydrate()");
  await page.waitForFunction("window.setChanges");
}

test("the server renders the tags, and logs nothing", () => {
  assert.match(markup, /^(<link [^>]+>)*<main><yuragi-flame paused="" time="2" max-fps="30" .*<\/main>\n$/);
});

test("hydration warns of nothing and moves nothing", async (t) => {
  const page = await visitIn(t, project, "", VIEWPORT);
  await page.evaluate(async () => {
    await window.nextFrames();
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
      type: "layout-shift",
    });
  });
  const [boxesBefore, htmlBefore] = [await boxes(page), await page.innerHTML("#root")];

  await page.evaluate('import("./client.js")');
  await assertDraws(page);
  await hydrate(page);
  await assertDraws(page);
  assert.equal(await page.innerHTML("#root"), htmlBefore);
  assert.deepEqual(await boxes(page), boxesBefore);
  assert.equal(await page.evaluate("shift"), 0);
});

test("props change options, restore defaults and listen to events", async (t) => {
  const page = await visitIn(t, project, "", VIEWPORT);
  await page.evaluate('import("./client.js").then(() => {})');
  await hydrate(page);
  await page.evaluate(() => {
    window.flame = document.querySelector("yuragi-flame");
    window.fov = window.flame.fov;
    const onload = () => (window.hasLoaded = true);
    window.setChanges({ flame: { fov: 77, orbit: true, "max-fps": 12 }, extra: { columns: 6, onload } });
  });
  await page.waitForFunction("flame.fov === 77 && flame.orbit && flame.maxFps === 12");
  await page.waitForFunction("window.hasLoaded && extra.columns === 6");
  await page.evaluate("setChanges({})");
  await page.waitForFunction("flame.fov === fov && !flame.orbit && flame.maxFps === 30");
  await assertWorks(page);
});
