// Each bundler with no configuration for Yuragi, served under a sub-path.

import assert from "node:assert/strict";
import { test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { MEASURES } from "./fixtures/measure.js";
import { Project } from "./project.js";
import { assertDraws, pageWith, visit, visitIn } from "./visit.js";

const project = await Project.create();
project.write({ "index.html": pageWith('<script type="module" src="./with-worker.js"></script>') });

async function assertDrawsWithWorker(page) {
  await assertDraws(page);
  assert.deepEqual(await page.evaluate("measureInWorker()"), MEASURES);
}

const hasStylesheet = (page) =>
  page.evaluate(() => [...document.styleSheets].some(({ cssRules }) => cssRules[0]?.name === "yuragi"));

test("Vite's dev server", async (t) => {
  const { createServer } = await import("vite");
  const options = { root: project.root, base: "/some/app/", logLevel: "warn", server: { host: "127.0.0.1", port: 0 } };
  const server = await (await createServer(options)).listen();
  t.after(() => server.close());
  const page = await visit(server.resolvedUrls.local[0]);
  await assertDrawsWithWorker(page);
  assert.ok(await hasStylesheet(page));
});

test("Vite's build", async (t) => {
  const { build, createLogger } = await import("vite");
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const customLogger = { ...createLogger("warn"), warn, warnOnce: warn };
  await build({
    root: project.root,
    base: "/vite/app/",
    logLevel: "warn",
    customLogger,
    build: { outDir: "vite/app" },
  });
  assert.deepEqual(warnings, []);
  const page = await visitIn(t, project, "vite/app/");
  await assertDrawsWithWorker(page);
  assert.ok(await hasStylesheet(page));
});

test("webpack 5", async (t) => {
  const { default: webpack } = await import("webpack");
  const stats = await promisify(webpack)({
    mode: "production",
    context: project.root,
    entry: "./with-worker.js",
    output: { path: project.path("webpack/app") },
    experiments: { css: true },
  });
  const { errors, warnings } = stats.toJson("errors-warnings");
  assert.deepEqual([...errors, ...warnings], []);
  const head = '<link rel="stylesheet" href="main.css"><script defer src="main.js"></script>';
  project.write({ "webpack/app/index.html": pageWith(head) });
  const page = await visitIn(t, project, "webpack/app/");
  await assertDrawsWithWorker(page);
  assert.ok(await hasStylesheet(page));
});

for (const [folder, options] of Object.entries({ plain: {}, splitting: { format: "esm", splitting: true } })) {
  test(`esbuild, ${folder}`, async (t) => {
    const outdir = project.path(folder, "app");
    const { warnings } = await esbuild.build({
      entryPoints: [project.path("main.js")],
      bundle: true,
      outdir,
      ...options,
    });
    assert.deepEqual(warnings, []);
    const script = `<script ${options.format ? 'type="module"' : ""} src="main.js"></script>`;
    project.write({ [`${folder}/app/index.html`]: pageWith(`<link rel="stylesheet" href="main.css">${script}`) });
    const page = await visitIn(t, project, `${folder}/app/`);
    await assertDraws(page);
    assert.ok(await hasStylesheet(page));
  });
}

test("two single builds in one bundle", async (t) => {
  project.write({
    "singles.js": 'import "yuragi/flame"; import "yuragi/distortion";',
    "singles.html": pageWith('<script type="module" src="singles/singles.js"></script>'),
  });
  const how = { bundle: true, splitting: true, format: "esm", outdir: project.path("singles") };
  await esbuild.build({ entryPoints: [project.path("singles.js")], ...how });
  const page = await visitIn(t, project, "singles.html");
  await assertDraws(page);
  assert.equal(await page.evaluate("customElements.get('yuragi-flag')"), undefined);
});
