// Completes www/, after which it can be deployed by copying it.

import { build, type Plugin } from "esbuild";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { read, write } from "../shell.ts";
import { writeDocs } from "../site/docs.ts";
import { downloadsPage, writeDownloads } from "../site/downloads.ts";
import { layOut } from "../site/layout.ts";

/** The site loads the package as anyone else's page would, and never a second copy of it. */
const builtPackage: Plugin = {
  name: "built package",
  setup: (hooks) => hooks.onResolve({ filter: /^yuragi$/ }, () => ({ path: "./yuragi.js", external: true })),
};

async function bundle(): Promise<void> {
  rmSync("www/dist", { recursive: true, force: true });
  for (const file of ["yuragi.js", "yuragi.wasm", "yuragi.css"]) cpSync(`dist/${file}`, `www/dist/${file}`);
  cpSync("dist/parts", "www/dist/parts", { recursive: true });
  await build({
    entryPoints: ["www/site/*.ts", "www/site/styles/*.css"],
    outdir: "www/dist",
    entryNames: "[name]",
    bundle: true,
    // Each encoder becomes a file of its own, which loads on the first export that needs it.
    splitting: true,
    format: "esm",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    minify: true,
    // The encoders import Node's modules only when they run there.
    external: ["node:*", "*.webp"],
    plugins: [builtPackage],
  });
}

/** All but the downloads, which need every build. */
export async function buildPages(): Promise<void> {
  await bundle();
  for (const name of readdirSync("www/pages")) write(`www/${name}`, layOut(name, read(`www/pages/${name}`)));
  write("www/downloads.html", layOut("downloads.html", downloadsPage()));
  writeDocs();
}

export async function buildSite(): Promise<void> {
  await buildPages();
  writeDownloads();
}
