// One Chromium and one server for a test file, and a fresh page for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach } from "node:test";
import { launchChromium, newPage } from "./chromium.js";
import { COLORS, FIXTURES } from "./fixtures.js";
import { centre, decode, isNear } from "./pixels.js";
import { serve } from "./server.js";
import { spy } from "./spy.js";

export const EFFECTS = JSON.parse(readFileSync("dist/options.json", "utf8"));
export const SCRIPT = '<script type="module" src="/dist/yuragi.js"></script>';

const browser = await launchChromium();
export const server = await serve();
const pages = [];
let pageCount = 0;

afterEach(async () => {
  const closing = pages.splice(0);
  await Promise.all(closing.map((page) => page.context().close()));
  assert.deepEqual(
    closing.flatMap((page) => page.uncaught),
    [],
    "nothing is thrown at the page",
  );
});
after(() => Promise.all([browser.close(), server.close()]));

/**
 * Opens `url`, or else a black page with Yuragi and this body, and waits for its tags unless `wait` is false.
 * `before` runs ahead of the page's scripts; other options are Playwright's. Yuragi's console messages collect
 * in `page.warnings` and `page.errors`.
 */
export async function open(
  body,
  { url, head = SCRIPT, headers = {}, before, wait = true, width = 640, height = 480, ...options } = {},
) {
  const context = await browser.newContext({ viewport: { width, height }, ...options });
  const page = Object.assign(await newPage(context), { uncaught: [], warnings: [], errors: [] });
  pages.push(page);
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => page.uncaught.push(error.stack));
  page.on("console", (message) => {
    // The browser's own messages have no arguments.
    if (message.args().length) ({ warning: page.warnings, error: page.errors })[message.type()]?.push(message.text());
  });
  await page.addInitScript(spy);
  if (before) await page.addInitScript(before);

  const path = `/page-${pageCount++}`;
  server.routes[path] = (_, response) =>
    response
      .writeHead(200, headers)
      .end(`<!doctype html>${head}<body bgcolor="black" marginwidth="0" marginheight="0">${body}`);
  await page.goto(new URL(url ?? path, server.origin).href);
  if (wait) await page.evaluate("settled()");
  return page;
}

/** A screenshot of the page, or of the box of the element that `selector` finds. */
export async function shot(page, selector) {
  const clip = selector ? await page.locator(selector).boundingBox() : undefined;
  return decode(await page.screenshot({ clip }));
}

/** Markup for an effect, with the pictures that it needs. */
export function tag(name, attributes = "", size = "width:200px;height:160px") {
  const children = {
    distortion: '<img src="/first.png" alt="First"><img src="/second.png" alt="">',
    flag: '<img src="/first.png" alt="Flag">',
  };
  return `<yuragi-${name} ${attributes} style="${size}">${children[name] ?? ""}</yuragi-${name}>`;
}

/** Markup for an effect that draws one fixed frame. */
export const stillTag = (name, attributes = "", size) =>
  tag(name, `${attributes} ${name === "distortion" ? 'progress="0.55"' : 'paused time="2.3"'}`, size);

/** What `capture()` gives for the tag or handle called `it`. */
export async function capture(page, options) {
  const base64 = await page.evaluate(
    async (options) => new Uint8Array(await (await it.capture(options)).arrayBuffer()).toBase64(),
    options,
  );
  return decode(Buffer.from(base64, "base64"));
}

/** Waits until a screenshot of the page, or of what `selector` finds, is one for which `holds` does. */
export async function eventually(page, selector, holds) {
  for (let tries = 0; !holds(await shot(page, selector)); tries++)
    assert.ok(tries < 300, `${selector ?? "the page"} never looked right`);
}

export const shows = (page, selector, color) => eventually(page, selector, (png) => isNear(centre(png), COLORS[color]));

let gateCount = 0;

/** A URL that gets no answer until `open(body)` or `fail()`, and that answer from then on. */
export function gate(extension = "png", headers = { "cache-control": "no-store" }) {
  const waiting = [];
  let answer;
  const settle = (how) => waiting.splice(0).forEach((answer = how));
  const gate = {
    url: `/gate-${gateCount++}.${extension}`,
    requests: 0,
    open: (body) => settle((response) => response.writeHead(200, headers).end(FIXTURES[body] ?? body)),
    fail: () => settle((response) => response.writeHead(503).end()),
  };
  server.routes[gate.url] = (_, response) => (gate.requests++, answer ? answer(response) : waiting.push(response));
  return gate;
}

/** Adds markup to a page that has loaded, since a picture that never comes would hold its load up. */
export const add = (page, markup) =>
  page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), markup);
