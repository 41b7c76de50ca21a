// A user's project: a folder outside the checkout, with Yuragi installed as npm would install it.

import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { installIn } from "../../tools/install.ts";
import { FIXTURES } from "../support/fixtures.js";

installIn(import.meta.dirname);

/** Where the bundlers, frameworks and linters of these tests are. */
export const TOOLS = join(import.meta.dirname, "node_modules");

/** The pictures that the documentation's examples name. Browsers go by a picture's bytes, not its extension. */
export const PICTURES = {
  "day.jpg": FIXTURES["/red.png"],
  "night.jpg": FIXTURES["/blue.png"],
  "flag.svg": FIXTURES["/square.svg"],
};

/** Runs a program to its end. It gives `{ status, output }`, and fails unless the status is 0 or `mayFail` is set. */
export function run(program, args, { cwd, env, mayFail } = {}) {
  // `npm test` and git hooks leave variables that would point npm and git back at the checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|GIT_(DIR|INDEX_FILE|WORK_TREE)|NODE_TEST)/.test(name),
  );
  return new Promise((resolve, reject) =>
    execFile(program, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } }, (error, stdout, stderr) => {
      if (error && !mayFail) reject(new Error(`${error.message}\n${stdout}`));
      else resolve({ status: error ? error.code : 0, output: stdout + stderr });
    }),
  );
}

/** An empty folder, removed when the test file ends. */
export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "yuragi-")));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs dist/ as it is, and gives the tarball's path. */
export async function pack() {
  const folder = temporaryFolder();
  await run("npm", ["pack", "--ignore-scripts", "--pack-destination", folder]);
  return join(folder, readdirSync(folder)[0]);
}

export class Project {
  root = temporaryFolder();

  /** Installs Yuragi from `source`, by default a fresh tarball, beside links to the packages named in `links`. */
  static async create({ source, env, links = [] } = {}) {
    const project = new Project();
    project.write({ "package.json": '{ "private": true, "type": "module" }', ...PICTURES });
    await project.run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source ?? (await pack())], {
      env,
    });
    for (const name of links) {
      mkdirSync(dirname(project.path("node_modules", name)), { recursive: true });
      symlinkSync(join(TOOLS, name), project.path("node_modules", name), "junction");
    }
    cpSync(join(import.meta.dirname, "fixtures"), project.root, { recursive: true });
    return project;
  }

  path(...parts) {
    return join(this.root, ...parts);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  run(program, args, options) {
    return run(program, args, { cwd: this.root, ...options });
  }
}
