// Libraries that only some tests need live in those tests' folder, so that installing Yuragi from git stays light.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (...path: string[]): number => statSync(join(...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs the packages of `folder`'s lockfile, if they are missing or stale. */
export function installIn(folder: string): void {
  if (changedAt(folder, "node_modules/.package-lock.json") >= changedAt(folder, "package-lock.json")) return;
  // No dependency needs its install script, and our own `prepare` would build twice.
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { cwd: folder, stdio: "inherit" });
}
