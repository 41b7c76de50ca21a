// One small interface to three browser engines, for tests and benchmarks.

import { launchChromium, newPage } from "../support/chromium.js";
import { decode } from "../support/pixels.js";
import { launchFirefox } from "./firefox.js";
import { installIn } from "../../tools/install.ts";
import { startDisplay } from "./system.js";
import { launchWebKit } from "./webkit.js";

async function chromium({ width, height }) {
  const browser = await launchChromium();
  const page = await newPage(browser, { viewport: { width, height }, permissions: ["clipboard-write"] });
  return {
    version: browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (expression) => page.evaluate(expression),
    png: () => page.screenshot(),
    pointer: page.mouse,
    close: () => browser.close(),
  };
}

const onDisplay = (launchOn) =>
  async function ({ width, height, prefs }) {
    installIn(import.meta.dirname);
    // With room for the window's toolbars.
    const display = await startDisplay(width + 200, height + 300);
    try {
      const browser = await launchOn({ width, height, prefs, env: display.env });
      return { ...browser, close: () => browser.close().finally(display.stop) };
    } catch (error) {
      await display.stop();
      throw error;
    }
  };

const ENGINES = { chromium, firefox: onDisplay(launchFirefox), webkit: onDisplay(launchWebKit) };

/**
 * Starts "chromium", "firefox" or "webkit" with one page of this size, and WebGL on the CPU. `prefs` are
 * Firefox's. It gives:
 * - `version`, `open(url)` and `close()`; and but for WebKit, `reload()`
 * - `evaluate(code, ...args)`: awaits an expression, or a function of JSON arguments, in the page
 * - `screenshot()`: the viewport, as `{ width, height, data }` in RGBA
 * - `pointer.move(x, y)`, `.down()` and `.up()`: real mouse input, at whole CSS pixels
 */
export async function launch(engine, { width = 800, height = 600, prefs } = {}) {
  if (!ENGINES[engine]) throw new Error(`No engine is called "${engine}". Choose from: ${Object.keys(ENGINES)}.`);
  const { run, png, ...browser } = await ENGINES[engine]({ width, height, prefs });
  return {
    ...browser,
    evaluate: (code, ...args) => run(typeof code === "function" ? `(${code})(...${JSON.stringify(args)})` : code),
    screenshot: async () => decode(await png()),
  };
}
