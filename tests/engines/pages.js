// The pages that every engine is given.

import { readFileSync } from "node:fs";
import { serve } from "../support/server.js";
import { spy } from "../support/spy.js";

export const NAMES = JSON.parse(readFileSync("dist/options.json", "utf8")).map(({ name }) => name);
export const [WIDTH, HEIGHT] = [200, 160];

const PICTURES = {
  distortion: '<img src="/first.png" alt=""><img src="/second.png" alt="">',
  flag: '<img src="/first.png" alt="">',
};

/** Markup for an effect that draws one fixed frame. */
export function stillTag(name, attributes = "") {
  const still = name === "distortion" ? 'progress="0.55"' : 'paused time="2.3"';
  return `<yuragi-${name} ${attributes} ${still}>${PICTURES[name] ?? ""}</yuragi-${name}>`;
}

/** Runs in the page, since WebKit's driver does not pass on the console. */
function collectProblems() {
  window.problems = [];
  console.warn = console.error = (message) => window.problems.push(`${message}`);
  addEventListener("error", ({ message }) => window.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.problems.push(`${reason}`));
}

export const server = await serve();
let pageCount = 0;

/** Opens a black page on which the tags stand in rows, and waits until they have drawn. */
export async function show(browser, body, script = '<script type="module" src="/dist/yuragi.js"></script>') {
  const path = `/page-${pageCount++}`;
  server.routes[path] = `<!doctype html>
    <style>
      body { margin: 0; background: black; display: flex; flex-wrap: wrap; align-items: start }
      body > * { width: ${WIDTH}px; height: ${HEIGHT}px }
    </style>
    <script>(${spy})(); (${collectProblems})()</script>${script}<body>${body}`;
  await browser.open(server.origin + path);
  await browser.evaluate("settled()");
}
