import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";

// WebGL on the CPU, so that pixels are the same with a GPU and without. Compositing through it would only be slow.
const ARGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"];
// The shell has no windows to build, so a page costs it a third of what it costs the whole browser.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const onPath = NAMES.map((name) => spawnSync("which", [name], { encoding: "utf8" }).stdout?.trim());
  const path = [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find((each) => each && existsSync(each));
  if (path) return path;
  throw new Error(
    "The tests need Chromium. Run `npx playwright-core install chromium` or `sudo apt-get install chromium-headless-shell`, or set CHROMIUM to its path.",
  );
}

export const launchChromium = (args = ARGS) => chromium.launch({ executablePath: findChromium(), args });

/**
 * The shell's own pointer rests at the screen's corner, so the page's window is moved from under it.
 * @param {import("playwright-core").Browser | import("playwright-core").BrowserContext} owner
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function newPage(owner, options) {
  const page = await owner.newPage(options);
  const cdp = await page.context().newCDPSession(page);
  const { windowId } = await cdp.send("Browser.getWindowForTarget");
  await cdp.send("Browser.setWindowBounds", { windowId, bounds: { left: 100, top: 100 } });
  return page;
}
