// Fills www/dist, after which www/ can be deployed by copying it.

import { cpSync, rmSync } from "node:fs";

export async function buildSite(): Promise<void> {
  rmSync("www/dist", { recursive: true, force: true });
  for (const file of ["yuragi.js", "yuragi.wasm", "yuragi.css", "options.json"])
    cpSync(`dist/${file}`, `www/dist/${file}`);
}
