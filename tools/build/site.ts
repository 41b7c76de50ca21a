// Fills www/dist, after which www/ can be deployed by copying it.

import { build, type Plugin } from "esbuild";
import { cpSync, readdirSync, rmSync } from "node:fs";

/** Each has a script and a stylesheet of its name. */
const PAGES = readdirSync("www/site").flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);

/** The site loads the package as anyone else's page would, and never a second copy of it. */
const builtPackage: Plugin = {
  name: "built package",
  setup: (hooks) => hooks.onResolve({ filter: /^yuragi$/ }, () => ({ path: "./yuragi.js", external: true })),
};

export async function buildSite(): Promise<void> {
  rmSync("www/dist", { recursive: true, force: true });
  for (const file of ["yuragi.js", "yuragi.wasm", "yuragi.css"]) cpSync(`dist/${file}`, `www/dist/${file}`);
  cpSync("dist/parts", "www/dist/parts", { recursive: true });
  await build({
    entryPoints: PAGES.flatMap((page) => [`www/site/${page}.ts`, `www/site/styles/${page}.css`]),
    outdir: "www/dist",
    entryNames: "[name]",
    bundle: true,
    // Each encoder becomes a file of its own, which loads on the first export that needs it.
    splitting: true,
    format: "esm",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    minify: true,
    // The encoders import these only when they run under Node.
    external: ["node:*"],
    plugins: [builtPackage],
  });
}
