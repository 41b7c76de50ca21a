// `npm test`; with `-- lint native browser engines package`, only the named parts.

import { readdirSync } from "node:fs";
import { buildPackage } from "./build/package.ts";
import { buildSite } from "./build/site.ts";
import { fail, probe, run } from "./shell.ts";
import { WASM_TARGET } from "./toolchain.ts";

const DOCS = "docs/reference";
const generatedDocs = (): string | undefined => probe("git", ["diff", "--", DOCS]);

function nodeTests(folder: string): void {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  // One at a time: software rendering already takes every core.
  run("node", ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files.map((name) => `${folder}/${name}`)]);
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
  browser: () => nodeTests("tests/browser"),
  engines: () => nodeTests("tests/engines"),
  package: () => nodeTests("tests/package"),
};

const asked = process.argv.slice(2);
for (const name of asked)
  if (!(name in PARTS)) fail(`No tests are called "${name}". Choose from: ${Object.keys(PARTS).join(", ")}.`);

const docsBefore = generatedDocs();
await buildPackage();
await buildSite();
if (generatedDocs() !== docsBefore) fail(`${DOCS} was out of date and has been generated again. Commit it.`);
for (const name of asked.length ? asked : Object.keys(PARTS)) PARTS[name]!();
