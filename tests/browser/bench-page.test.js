// The site's benchmark page gives a whole table, and sends nothing. What the figures are is no test's concern.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, server } from "../support/browser.js";

test("it names the renderer, runs every race and asks only for its own files", { timeout: 400_000 }, async () => {
  const page = await open("", { url: "/www/bench.html", width: 400, height: 400 });
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.click("#run");
  await page.waitForFunction("!run.disabled", null, { timeout: 380_000, polling: 250 });
  assert.equal(await page.textContent("#status"), "Done.");
  const text = await page.inputValue("#text");
  assert.match(text, /SwiftShader.*Timed by/);
  assert.equal(text.match(/^\|.*\| [\d.]+ (ms|fps) \| [\d.]+ (ms|fps) \| [\d.]+× \|$/gm).length, 6);
  assert.deepEqual(
    requests.filter((request) => !request.startsWith(`GET ${server.origin}/www/`) || request.includes("?")),
    [],
  );
  assert.deepEqual(page.errors, []);
});
