// Installs the npm packages if they are missing or stale. It runs before anything that can read TypeScript.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // No dependency needs its install script, and our own `prepare` would build twice.
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
