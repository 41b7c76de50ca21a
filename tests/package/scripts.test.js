// The tarball's files in a script tag, with no bundler.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { MEASURES } from "./fixtures/measure.js";
import { Project } from "./project.js";
import { assertDraws, pageWith, visit, visitIn } from "./visit.js";

const project = await Project.create();
cpSync(project.path("node_modules/yuragi/dist"), project.path("lib"), { recursive: true });

const SCRIPTS = {
  "yuragi.js": '<script type="module" src="lib/yuragi.js"></script>',
  "yuragi.bundler.js": '<script type="module" src="lib/yuragi.bundler.js"></script>',
  "yuragi.inline.js": '<script src="lib/yuragi.inline.js"></script>',
};

const [, POLICY] = readFileSync("docs/embedding.md", "utf8").match(/^ +Content-Security-Policy: (.+)/m);

function noteViolations() {
  window.violations = [];
  addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
}

function countCompiles() {
  window.compiles = 0;
  for (const name of ["compile", "compileStreaming", "instantiateStreaming"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = (...args) => (window.compiles++, original(...args));
  }
}

/** Long enough for an eager download and compilation to have begun. */
const idle = (page) => page.evaluate("nextFrames(20)");
const wasmRequests = (page) => page.requests.filter((url) => url.includes(".wasm"));

for (const [file, script] of Object.entries(SCRIPTS)) {
  test(`${file} draws under the documented Content Security Policy`, async (t) => {
    project.write({
      "index.html": `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">${script}
        <body bgcolor="black"><yuragi-flame paused time="2"></yuragi-flame>
        <yuragi-distortion progress="0.5"><img src="day.jpg"><img src="night.jpg"></yuragi-distortion>`,
    });
    const page = await visitIn(t, project, "", { before: noteViolations });
    await assertDraws(page);
    assert.deepEqual(await page.evaluate("violations"), []);
  });

  test(`${file} leaves the wasm alone until a tag nears the viewport`, async (t) => {
    project.write({ "far.html": pageWith(`${script}<div style="height: 5000px"></div>`) });
    const page = await visitIn(t, project, "far.html", { before: countCompiles });
    await idle(page);
    assert.ok(await page.evaluate("document.querySelector('yuragi-flame').matches(':defined')"));
    assert.deepEqual([await page.evaluate("compiles"), wasmRequests(page)], [0, []]);

    await page.evaluate("scrollTo(0, 5000 - innerHeight - 100)");
    await page.waitForFunction("compiles");
    await page.evaluate("scrollTo(0, 6000)");
    await assertDraws(page);
    assert.equal(await page.evaluate("compiles"), 1);
  });

  test(`${file} compiles the wasm when a function is called`, async (t) => {
    project.write({ "empty.html": `<!doctype html>${script}` });
    const page = await visitIn(t, project, "empty.html", { before: countCompiles });
    await idle(page);
    assert.equal(await page.evaluate("compiles"), 0);
    const yuragi = file.includes("inline") ? "Yuragi" : `await import("./lib/${file}")`;
    assert.deepEqual(
      await page.evaluate(`(async () => (await import("./measure.js")).measure(${yuragi}))()`),
      MEASURES,
    );
    assert.equal(await page.evaluate("compiles"), 1);
  });
}

test("the inline file draws from file://", async () => {
  project.write({ "local.html": pageWith(SCRIPTS["yuragi.inline.js"]) });
  const page = await visit(pathToFileURL(project.path("local.html")).href);
  await assertDraws(page);
  assert.equal(page.requests.filter((url) => url.startsWith("file:")).length, 2);
});

test("every file at once, each loaded twice, is no error", async (t) => {
  const all = Object.values(SCRIPTS).join("");
  project.write({ "twice.html": pageWith(all + all.replaceAll('.js"', '.js?again"')) });
  await assertDraws(await visitIn(t, project, "twice.html"));
});

test("the meshes work in a module worker and in a classic one", async (t) => {
  const report = 'import("./measure.js").then(({ measure }) => measure(Yuragi)).then(postMessage, reportError)';
  project.write({
    "module.js": `import * as Yuragi from "./lib/yuragi.js"; ${report}`,
    "classic.js": `importScripts("lib/yuragi.inline.js"); ${report}`,
    "blank.html": "<!doctype html>",
  });
  const page = await visitIn(t, project, "blank.html");
  for (const type of ["module", "classic"]) {
    const measures = await page.evaluate(
      (type) =>
        new Promise((resolve, reject) => {
          const worker = new Worker(`${type}.js`, { type });
          worker.addEventListener("message", ({ data }) => resolve(data));
          worker.addEventListener("error", ({ message }) => reject(new Error(message)));
        }),
      type,
    );
    assert.deepEqual(measures, MEASURES);
  }
});
