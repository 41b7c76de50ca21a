// Firefox, over the WebDriver BiDi that it speaks by itself.

import { findProgram } from "./system.js";

export async function launchFirefox({ width, height, env, prefs }) {
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const { launch } = await import("puppeteer-core");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    headless: false,
    env,
    extraPrefsFirefox: prefs,
    args: [`--width=${width + 100}`, `--height=${height + 200}`],
    defaultViewport: { width, height },
    timeout: 120_000,
  });
  const [page] = await browser.pages();
  return {
    version: (await browser.version()).split("/").at(-1),
    open: (url) => page.goto(url, { timeout: 120_000 }),
    reload: () => page.reload(),
    run: (expression) => page.evaluate(expression),
    png: () => page.screenshot(),
    pointer: { move: (x, y) => page.mouse.move(x, y), down: () => page.mouse.down(), up: () => page.mouse.up() },
    close: () => browser.close(),
  };
}
