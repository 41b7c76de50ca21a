import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { EFFECTS, open, stillTag } from "../support/browser.js";

const BUDGET = 90_000;

test("all five effects load within the budget", async () => {
  const page = await open(EFFECTS.map(({ name }) => stillTag(name)).join(""), { head: "", wait: false });
  const bodies = [];
  page.on("response", (response) => response.url().includes("/dist/") && bodies.push(response.body()));
  await page.evaluate("import('/dist/yuragi.js').then(() => settled())");
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  assert.ok(bodies.length >= 2 && bytes <= BUDGET, `${bytes} bytes gzipped`);
});
