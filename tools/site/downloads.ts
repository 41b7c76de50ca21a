// The site's downloads: each build, the npm tarball and the source; and the page that lists them.

import { zipSync } from "fflate";
import { globbySync } from "globby";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { titleOf } from "../../www/site/shared/names.ts";
import { buildsOf, type Build } from "../build/builds.ts";
import { output, read, write } from "../shell.ts";
import { builtEffects } from "./effects.ts";

const FOLDER = "www/downloads";
const TARBALL = `yuragi-${JSON.parse(read("package.json")).version}.tgz`;
const SOURCE = "yuragi-source.zip";
/** Named, so that a stray file in the checkout is not published. */
const SOURCE_FILES = [
  "{docs,examples,shaders,src,tests,tools,www}/**",
  "{.gitignore,.oxlintrc.json,.prettierignore,.prettierrc,LICENSE,package.json,package-lock.json,tsconfig.json}",
  "{README.md,CHANGELOG.md,Cargo.lock,Cargo.toml,clippy.toml,rustfmt.toml,tests/*/.npmrc}",
];
const ABOUT: Record<string, [title: string, text: string]> = {
  all: ["All five", "Every tag in one build, which is the smaller choice for a page with more than one effect."],
  scene: ["For 3D scenes", "The flame for three.js or any other WebGL 2 engine, with no tags."],
};

const builds = (): Build[] => buildsOf(builtEffects().map(({ name }) => name));
const zipName = ({ name }: Build): string => `yuragi-${name}.zip`;
const filesIn = (folder: string, paths: string[]): Record<string, Uint8Array> =>
  Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));

/** What a page with no bundler needs. */
function zipOf({ folder }: Build): Uint8Array {
  const cwd = join("dist", folder);
  const scripts = globbySync(["*.js", "*.wasm", "parts/*", "scene/yuragi.{js,wasm}"], {
    cwd,
    ignore: ["*.bundler.js", "*.wasm.js"],
  });
  return zipSync({ ...filesIn(cwd, scripts), ...filesIn("dist", ["yuragi.css"]), ...filesIn(".", ["LICENSE"]) });
}

export function writeDownloads(): void {
  rmSync(FOLDER, { recursive: true, force: true });
  for (const build of builds()) write(join(FOLDER, zipName(build)), zipOf(build));
  const source = globbySync(SOURCE_FILES, { gitignore: true, ignore: ["**/node_modules/**", "target/**"] });
  write(join(FOLDER, SOURCE), zipSync({ yuragi: filesIn(".", source) }));
  output("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", FOLDER]);
}

const row = (file: string, title: string, text: string): string =>
  `<li><a href="downloads/${file}" download><strong>${title}</strong> <span>${text}</span> <code>${file}</code></a></li>`;

export function downloadsPage(): string {
  const rows = builds().map((build) => {
    const effect = builtEffects().find(({ name }) => name === build.name);
    const [title, text] = effect ? [titleOf(effect), effect.doc] : ABOUT[build.name]!;
    return row(zipName(build), title, text);
  });
  return `<title>Download · Yuragi</title>
<meta name="description" content="Each build of Yuragi, its npm package and its source.">
<link rel="stylesheet" href="dist/docs.css">
<main class="prose downloads wrap">
<h1>Download</h1>
<p>The quickest start is the <a href="playground.html">playground</a>: tune an effect, and its Download button gives you a whole working page.</p>
<h2>For a plain page</h2>
<p>Unpack one beside your page, and add two lines. For a page that is opened from disk, load <code>yuragi.inline.js</code> with a plain <code>&lt;script src&gt;</code>.</p>
<pre class="code"><code>&lt;script type="module" src="yuragi.js"&gt;&lt;/script&gt;
&lt;yuragi-flame&gt;&lt;/yuragi-flame&gt;</code></pre>
<ul class="files">${rows.join("\n")}</ul>
<h2 id="npm">For a bundler</h2>
<p>It has every build, and types. <a href="docs/embedding.html">Embedding</a> covers React, Vue and the others.</p>
<pre class="code"><code>npm install ./${TARBALL}</code></pre>
<ul class="files">${row(TARBALL, "npm package", "For Vite, webpack, esbuild and the frameworks on them.")}</ul>
<h2 id="source">Source</h2>
<p>Rust, GLSL and TypeScript, under the MIT licence. <a href="docs/architecture.html">Architecture</a> is the way in.</p>
<ul class="files">${row(SOURCE, "Source", "The library, this site and the tests. It builds with Rust and Node.")}</ul>
</main>`;
}
