// What `npm pack` makes, and what editors and Node get from it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { MEASURES } from "./fixtures/measure.js";
import { pack, Project, run, TOOLS } from "./project.js";

const tarball = await pack();
const project = await Project.create({ source: tarball });
const installed = (file) => readFileSync(project.path("node_modules/yuragi", file), "utf8");
const metadata = JSON.parse(installed("package.json"));
const require = createRequire(import.meta.url);

test("publint finds nothing", async () => {
  const { publint } = await import("publint");
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  assert.deepEqual(messages, []);
});

test("are-the-types-wrong finds nothing", () => run(join(TOOLS, ".bin/attw"), [tarball, "--profile", "esm-only"]));

test("it holds only what users need, and brings no other package", async () => {
  const { output } = await run("tar", ["-tzf", tarball]);
  const files = output.trim().replaceAll("package/", "").split("\n");
  assert.deepEqual(
    files
      .filter((file) => !/^dist\/types\/.*\.d\.ts$|^dist\/(.+\/)?parts\/[\w-]+\.js$|^README\.md$/.test(file))
      .toSorted(),
    [
      "LICENSE",
      "dist/custom-elements.json",
      "dist/options.json",
      "dist/yuragi.css",
      "package.json",
      "dist/solver.wasm.js",
      "dist/flag/solver.wasm.js",
      ...["bundler.js", "d.ts", "js"].map((ending) => `dist/scene/three.${ending}`),
      ...["", "scene/", "flame/", "distortion/", "flag/", "toon-fire/", "kusudama/"].flatMap((folder) =>
        ["bundler.js", "d.ts", "inline.js", "js", "wasm", "wasm.js"].map((ending) => `dist/${folder}yuragi.${ending}`),
      ),
    ].toSorted(),
  );
  for (const file of files.filter((name) => name.startsWith("dist/")))
    for (const path of [process.cwd(), homedir()])
      assert.ok(!installed(file).includes(`${path}/`), `${file} names a folder of the machine that built it`);
  assert.deepEqual(
    readdirSync(project.path("node_modules")).filter((name) => !name.startsWith(".")),
    ["yuragi"],
  );
});

test("the Custom Elements Manifest follows its schema, and documents every attribute", () => {
  const manifest = JSON.parse(installed(metadata.customElements));
  const Ajv = require("ajv");
  const ajv = new Ajv({ strict: false });
  assert.ok(ajv.validate(require("custom-elements-manifest/schema.json"), manifest), ajv.errorsText());

  const { declarations } = manifest.modules[0];
  const effects = JSON.parse(installed("dist/options.json"));
  assert.deepEqual(
    declarations.map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]),
    effects.map(({ name, options }) => [`yuragi-${name}`, options.map(({ name }) => name)]),
  );
  for (const { attributes, members } of declarations) {
    for (const { name, fieldName, description } of attributes) {
      assert.match(description, /\w.* Values: .+ Default: .+/, name);
      assert.ok(members.some((member) => member.name === fieldName));
    }
  }
});

for (const [name, load] of Object.entries({
  'import "yuragi"': 'await import("yuragi")',
  'require("yuragi")': 'require("yuragi")',
  'import "yuragi/react"': 'await import("yuragi/react")',
  "a copy of dist/yuragi.js": 'await import("./node_modules/yuragi/dist/yuragi.js")',
})) {
  test(`in Node, ${name} is harmless, and its meshes work there and in a worker`, async () => {
    project.write({
      "in-node.cjs": `
        const { isMainThread, Worker } = require("node:worker_threads");
        (async () => {
          const { compile } = WebAssembly;
          let compiles = 0;
          WebAssembly.compile = (bytes) => (compiles++, compile(bytes));
          const yuragi = ${load};
          yuragi.pauseAll();
          await new Promise((resolve) => setTimeout(resolve, 50));
          const early = compiles;
          const { measure } = await import("./measure.js");
          console.log(JSON.stringify({ ...(await measure(yuragi)), early, compiles }));
          if (isMainThread) new Worker(__filename);
        })();`,
    });
    const { output } = await project.run("node", ["in-node.cjs"]);
    const expected = JSON.stringify({ ...MEASURES, early: 0, compiles: 1 });
    assert.equal(output, `${expected}\n${expected}\n`);
  });
}
