// What the playground's tests share, in whichever browser.

import { open, shot } from "./browser.js";
import { pinStage } from "./stage.js";

const permissions = ["clipboard-read", "clipboard-write"];

export async function openPlayground(hash, options) {
  const page = await open("", {
    url: `/www/playground.html${hash}`,
    permissions,
    reducedMotion: "reduce",
    width: 500,
    height: 700,
    ...options,
  });
  await loaded(page);
  return page;
}

export async function loaded(page) {
  await page.locator("#controls details").first().waitFor();
  await page.evaluate("settled()");
}

export async function copy(page, what) {
  await page.click(`#copy-${what}`);
  await page.locator(`#copy-${what}`, { hasText: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The preview's pixels, at its own size. */
export async function previewShot(page) {
  await page.evaluate(`(${pinStage})(true)`);
  const png = await shot(page, "#stage");
  await page.evaluate(`(${pinStage})(false)`);
  return png;
}
