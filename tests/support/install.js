// Libraries that only some tests need live in those tests' folder, so that installing Yuragi from git stays light.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

/** @param {string[]} path */
const changedAt = (...path) => statSync(join(...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Installs the packages of `folder`'s lockfile, if they are missing or stale.
 * @param {string} folder
 */
export function installIn(folder) {
  if (changedAt(folder, "node_modules/.package-lock.json") >= changedAt(folder, "package-lock.json")) return;
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { cwd: folder, stdio: "pipe" });
}
