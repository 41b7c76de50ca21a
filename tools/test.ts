// `npm test`; with `-- lint native browser engines package`, only the named parts.

import { globbySync } from "globby";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { buildPackage } from "./build/package.ts";
import { buildSite } from "./build/site.ts";
import { installIn } from "./install.ts";
import { fail, probe, run } from "./shell.ts";
import { WASM_TARGET } from "./toolchain.ts";

const DOCS = "docs/reference";
const generatedDocs = (): string | undefined => probe("git", ["diff", "--", DOCS]);

/** The folders of tests that Node runs. The last two have npm packages of their own. */
const SUITES = ["browser", "engines", "package"];

function nodeTests(suites: string[]): void {
  const folders = suites.map((suite) => `tests/${suite}`);
  // Here and not in each file, since those run side by side.
  for (const folder of folders) if (existsSync(`${folder}/package.json`)) installIn(folder);
  const files = globbySync(folders.map((folder) => `${folder}/*.test.js`));
  run("node", [
    "--test",
    `--test-concurrency=${Math.min(availableParallelism(), 4)}`,
    "--test-reporter=spec",
    ...files,
  ]);
}

const PARTS: Record<string, () => void> = {
  lint() {
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--quiet", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
    run("cargo", ["clippy", "--quiet", "--locked", "--target", WASM_TARGET, "--all-features", "--", "-D", "warnings"]);
    run("prettier", ["--check", "--log-level=warn", "tools", "tests", "www"]);
    run("oxlint", ["--deny-warnings", "tools", "tests", "www"]);
    run("tsc");
  },
  native: () => run("cargo", ["test", "--quiet", "--locked"]),
};

const names = [...Object.keys(PARTS), ...SUITES];
const asked = process.argv.length > 2 ? process.argv.slice(2) : names;
for (const name of asked)
  if (!names.includes(name)) fail(`No tests are called "${name}". Choose from: ${names.join(", ")}.`);

const docsBefore = generatedDocs();
await buildPackage();
await buildSite();
if (generatedDocs() !== docsBefore) fail(`${DOCS} was out of date and has been generated again. Commit it.`);
for (const name of asked) PARTS[name]?.();
const suites = SUITES.filter((name) => asked.includes(name));
if (suites.length) nodeTests(suites);
