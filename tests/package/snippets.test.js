// Runs every html and js example of the README and of the pages on embedding and on scenes, against the tarball.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { EFFECTS, eventually, shot } from "../support/browser.js";
import { region } from "../support/pixels.js";
import { Project } from "./project.js";
import { assertWorks, visitIn } from "./visit.js";

const project = await Project.create({ links: ["three", "ogl", "react", "react-dom", "@react-three/fiber"] });
cpSync(project.path("node_modules/yuragi/dist"), project.root, { recursive: true });

const START = '<!doctype html><meta charset="utf-8"><body bgcolor="black">';
const SCRIPT = '<script type="module" src="yuragi.js"></script>';
const CHILDREN = { distortion: '<img src="day.jpg"><img src="night.jpg">', flag: '<img src="flag.svg">' };
/** What a js example can find with `querySelector`; the ids are also global variables. */
const ELEMENTS = `<canvas id="canvas" width="300" height="300"></canvas><div id="root" style="height:150px"></div><button id="button">Button</button>
  ${EFFECTS.map(({ name }) => `<yuragi-${name} id="${name}">${CHILDREN[name] ?? ""}</yuragi-${name}>`).join("")}`;
/** Reduced motion makes each effect draw once, where it would keep every core busy. */
const STILL = { reducedMotion: "reduce" };

function snippetsOf(file) {
  const text = readFileSync(file, "utf8");
  return [...text.matchAll(/^( *)```(html|jsx?)\b.*\n([^]*?)^\1```/gm)].map(({ 2: language, 3: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split("\n").length,
  }));
}

async function runHtml(t, code) {
  project.write({ "index.html": START + code + (/yuragi(\.inline)?\.js/.test(code) ? "" : SCRIPT) });
  const page = await visitIn(t, project, "", STILL);
  await assertWorks(page);
  const unknown = await page.$$eval(":not(:defined)", (elements) => elements.map(({ localName }) => localName));
  assert.deepEqual(unknown, []);
  const misspelt = await page.evaluate(() =>
    [...document.querySelectorAll("*")].flatMap((element) => {
      const known = element.constructor.observedAttributes;
      const isKnown = (name) =>
        known.includes(name) || name in HTMLElement.prototype || /^(class|aria-|data-)/.test(name);
      return known ? element.getAttributeNames().filter((name) => !isKnown(name) && name !== "id") : [];
    }),
  );
  assert.deepEqual(misspelt, []);
  if (code.includes("<yuragi-")) assert.ok(region(await shot(page)).share > 0.001, "the page is not blank");
}

async function runJs(t, code) {
  project.write({ "snippet.jsx": code, "index.html": START + ELEMENTS + SCRIPT });
  const entryPoints = [project.path("snippet.jsx")];
  await build({
    entryPoints,
    bundle: true,
    format: "esm",
    jsx: "automatic",
    // One copy of three.js, as a real project has.
    alias: { three: "three" },
    absWorkingDir: project.root,
    outfile: project.path("bundle.js"),
    external: ["./yuragi.js"],
  });
  const page = await visitIn(t, project, "", STILL);
  await page.evaluate('import("./bundle.js").then(() => {})');
  await assertWorks(page);
  if (/Flame\b/.test(code)) {
    const isFire = (r, g, b) => r > 200 && r > b + 60 && g > b;
    return eventually(page, code.includes("root") ? "#root" : "#canvas", (png) => region(png, isFire).share > 0.004);
  }
  if (!code.includes("THREE")) return;

  const picture = await shot(page, "#canvas");
  const ball = region(picture);
  assert.ok(ball.width > 200 && ball.left > 0 && ball.right < 300, `it fits the canvas: ${JSON.stringify(ball)}`);
  const shades = new Set(picture.data.filter((_, i) => i % 4 === 0));
  assert.ok(shades.size > 20, "its facets catch the light");
}

for (const file of ["README.md", "docs/embedding.md", "docs/scenes.md"]) {
  test(file, async (t) => {
    const snippets = snippetsOf(file);
    assert.ok(snippets.length);
    // A component alone mounts nothing.
    for (const { language, code, line } of snippets.filter(({ code }) => !code.includes("export const")))
      await t.test(`the ${language} at line ${line}`, (t) => (language === "html" ? runHtml : runJs)(t, code));
  });
}
