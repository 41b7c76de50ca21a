// Bundles the host for one build.

import { build, transform, type BuildOptions, type Plugin } from "esbuild";
import { basename, join, resolve } from "node:path";
import { rollup } from "rollup";
import { minify } from "terser";
import { read, write } from "../shell.ts";
import { stampOf, TARGET_DIR } from "./stamp.ts";

/** A field that is only declared takes no bytes. */
const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } };

/** The whole build's `createFlame` is the scene build's, whose wasm holds what no tag needs. */
const isSceneBuild = (path: string, importer = ""): boolean =>
  importer.endsWith("lib/index.ts") && path.startsWith("./guest/");

/**
 * Writes the entry in `www/lib` with its wasm in JavaScript: as a module for bundlers, and as a classic script. Both hold
 * every part, since one that a bundler split off would import the page's own entry, which may be awaiting `ready`.
 */
export async function writeInlined(folder: string, name: string, entry: string): Promise<void> {
  const source = join("www/lib", entry);
  await writeWhole(source, join(folder, `${name}.bundler.js`), { plugins: [inlinedWasm(false)] });
  // three.js itself comes only as a module.
  if (name === "three") return;
  // Builds can share a page, and each adds its functions to the one global.
  const footer = { js: "globalThis.Yuragi = { ...globalThis.Yuragi, ...yuragiBuild };" };
  const classic = { format: "iife", globalName: "yuragiBuild", footer } as const;
  await writeWhole(source, join(folder, `${name}.inline.js`), { plugins: [inlinedWasm(true)], ...classic });
}

/**
 * Writes it as a module that fetches its wasm and its late parts. Rollup leaves what those share with the entry in
 * the entry, where esbuild would make one more request of it.
 */
export async function writeModule(folder: string, name: string, entry: string): Promise<void> {
  const input = join("www/lib", entry);
  const typescript = {
    name: "typescript",
    resolveId: (path: string, importer?: string) =>
      isSceneBuild(path, importer) ? { id: "./scene/yuragi.js", external: true } : null,
    transform: (code: string) => transform(code, { loader: "ts", tsconfigRaw }).then(({ code }) => code),
  };
  const bundle = await rollup({
    input,
    external: ["three"],
    plugins: [typescript],
    preserveEntrySignatures: "allow-extension",
  });
  const { output } = await bundle.generate({
    entryFileNames: `${name}.js`,
    chunkFileNames: "parts/[name].js",
    // With its bindings, so that it is fetched beside the code that loads it, and not after.
    manualChunks: (path) => (/generated.solver\./.test(path) ? "solver-wasm" : null),
  });
  for (const chunk of output) {
    if (chunk.type !== "chunk") continue;
    const { code } = await transform(chunk.code, { minify: true, target: "es2022" });
    await writeMinified(join(folder, chunk.fileName), code, true);
  }
}

async function writeWhole(entry: string, file: string, options: BuildOptions): Promise<void> {
  const common = { bundle: true, format: "esm", target: "es2022", minify: true, write: false } as const;
  const { outputFiles } = await build({ entryPoints: [entry], external: ["three"], ...common, ...options });
  await writeMinified(file, outputFiles![0]!.text, !options.globalName);
}

/** Terser takes a few percent more off than esbuild, and most of the time that the scripts take. */
async function writeMinified(file: string, source: string, isModule: boolean): Promise<void> {
  const work = join(TARGET_DIR, "builds", file);
  const minified = join(work, "minified.js");
  const stamp = stampOf(work, ["tools/build/scripts.ts", "node_modules/terser/package.json"], source);
  if (!stamp.isCurrent) {
    const { code } = await minify(source, {
      module: isModule,
      enclose: !isModule,
      ecma: 2020,
      compress: { passes: 2, pure_getters: true, unsafe_arrows: true, unsafe_methods: true, hoist_funs: true },
      // A page without a charset would misread anything but ASCII.
      format: { ascii_only: true },
    });
    write(minified, `${code}\n`);
    stamp.renew();
  }
  write(file, read(minified));
}

/** Takes each wasm from JavaScript in place of a download: from this very file, or else from a module beside it. */
const inlinedWasm = (isOneFile: boolean): Plugin => ({
  name: "inlined wasm",
  setup(hooks) {
    hooks.onResolve({ filter: /bytes-fetched/ }, () => ({ path: resolve("www/lib/wasm/bytes-inlined.ts") }));
    hooks.onResolve({ filter: /guest/ }, ({ path, importer }) =>
      isSceneBuild(path, importer) ? { path: "./scene/yuragi.bundler.js", external: true } : null,
    );
    hooks.onResolve({ filter: /\.wasm\.js$/ }, ({ path }) =>
      isOneFile ? null : { path: `./${basename(path)}`, external: true },
    );
  },
});
