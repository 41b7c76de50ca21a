// Builds the playground's React, Vue and three.js code against the site's own tarball, and holds each against the preview.

import { build } from "esbuild";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { eventually, open, server, shot } from "../support/browser.js";
import { difference, region } from "../support/pixels.js";
import { copy, openPlayground, previewShot } from "../support/playground.js";
import { Project } from "./project.js";

const { compileScript, parse } = await import("vue/compiler-sfc");
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const source = resolve(`www/downloads/yuragi-${version}.tgz`);
const project = await Project.create({ source, links: ["react", "react-dom", "vue", "three"] });

const SIZE = { width: 240, height: 180 };
const TAGS = [
  `effect=toon-fire&paused&text=${encodeURIComponent('{{1+1}} "é" &amp; <b>')}`,
  "effect=flag&src=pictures/flag.svg&pole-color=gold&orbit&paused&time=2&magnify=0.8&phases=0.1,0.6,0.3,0.9",
  `effect=distortion&progress=0.3&caption-1=${encodeURIComponent("{{ a }} <b>é {")}`,
];
const DIALECTS = {
  React: {
    links: TAGS,
    files: (code) => ({
      "copied.jsx": code,
      "main.jsx":
        'import { createRoot } from "react-dom/client"; import It from "./copied.jsx"; createRoot(root).render(<It />);',
    }),
  },
  Vue: {
    links: TAGS,
    files: (code) => ({
      "copied.js": compileScript(parse(code).descriptor, { id: "it", inlineTemplate: true }).content,
      "main.jsx": 'import { createApp } from "vue"; import It from "./copied.js"; createApp(It).mount("#root");',
    }),
  },
  "three.js": {
    links: [
      "effect=flame&paused",
      "effect=flame&preset=torch&color=%2335e05a&paused&time=3&yaw=40&pitch=20&orbit&magnify=1.2",
    ],
    files: (code) => ({ "main.jsx": code }),
    // In a scene it is shaded in four slabs, at a resolution of its own.
    tolerance: 1.5,
  },
};

/** Its comment would swallow the code if its lines were joined. */
async function pasteShader(page) {
  await page.getByText("Your own shader").click();
  const source = "// é\n  vec4 transition(vec2 uv) { return uv.x < progress ? getToColor(uv) : getFromColor(uv); }";
  await page.getByLabel("shader", { exact: true }).fill(source);
}

for (const [name, { links, files, tolerance = 0.05 }] of Object.entries(DIALECTS)) {
  test(`the ${name} code gives the preview's pixels`, async () => {
    for (const link of links) {
      const playground = await openPlayground(`#${link}&box=${SIZE.width}x${SIZE.height}`);
      await playground.getByRole("radio", { name }).check();
      if (link.includes("distortion")) await pasteShader(playground);
      project.write(files(await copy(playground, "code")));
      const previewed = await previewShot(playground);
      const { outputFiles } = await build({
        entryPoints: ["main.jsx"],
        absWorkingDir: project.root,
        bundle: true,
        write: false,
        format: "esm",
        jsx: "automatic",
        // One copy of three.js, as a real project has.
        alias: { three: "three" },
        logLevel: "error",
      });
      server.routes["/bundle.js"] = outputFiles[0].text;
      const head =
        '<style>body { background: #06081a } body, #root { display: flex }</style><script type="module" src="/bundle.js"></script>';
      const page = await open('<div id="root"></div>', { head, reducedMotion: "reduce", ...SIZE });
      await page.locator("#root > *, canvas").first().waitFor();
      const isLit = (png) => region(png, (r, g) => r + g > 100).share > 0.003;
      await eventually(page, undefined, isLit);
      await page.evaluate("settled()");
      const { mean } = difference(previewed, await shot(page));
      assert.ok(mean < tolerance, `${link} differs by ${mean} on average`);
      assert.deepEqual([...page.errors, ...page.warnings.filter((text) => !text.startsWith("Feature flags"))], []);
    }
  });
}
