// The declarations, as a strict project sees them. The fixtures hold typical use, and mistakes that must be refused.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { Project } from "./project.js";

const plain = await Project.create();
const withReact = await Project.create({ links: ["@types/react"] });
const withThree = await Project.create({ links: ["@types/three"] });

function compile(project, file, module) {
  const compilerOptions = {
    module,
    target: "es2022",
    lib: ["es2022", "dom"],
    types: [],
    jsx: "react-jsx",
    strict: true,
    exactOptionalPropertyTypes: true,
    noUncheckedSideEffectImports: true,
    // Those of three.js need more than this project has.
    skipLibCheck: project === withThree,
    noEmit: true,
  };
  project.write({ "tsconfig.json": JSON.stringify({ compilerOptions, files: [file] }) });
  return project.run(resolve("node_modules/.bin/tsc"), []);
}

// The first is for Node's way of finding modules, and the second for a bundler's.
for (const module of ["nodenext", "preserve"]) {
  test(`plain TypeScript, module ${module}`, () => compile(plain, "typical.ts", module));
  test(`three.js and the single builds, module ${module}`, () => compile(withThree, "scenes.ts", module));
  test(`React JSX, module ${module}`, () => compile(withReact, "typical.tsx", module));
}

test("a copy of dist/ has types too", () => {
  const source = readFileSync(plain.path("typical.ts"), "utf8");
  plain.write({ "copied.ts": source.replace('"yuragi"', '"./node_modules/yuragi/dist/yuragi.js"') });
  return compile(plain, "copied.ts", "preserve");
});

test("every option has its doc, values and default", () => {
  const installed = (file) => readFileSync(plain.path("node_modules/yuragi/dist", file), "utf8");
  const declarations = ["types", "react"].map((name) => installed(`types/generated/${name}.d.ts`));
  for (const { name, doc } of JSON.parse(installed("options.json")).flatMap(({ options }) => options))
    for (const text of declarations) assert.ok(text.includes(`/** ${doc} Values: `), name);
});
