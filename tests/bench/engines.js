// Main-thread time in each engine. Only Chromium tells its CPU time, so this is script time and frame rate.

import { launch } from "../engines/launch.js";
import { meter, server } from "./measure.js";
import { row, tags } from "./scaling.js";

async function sample(browser, body) {
  server.routes["/bench"] = `<!doctype html><script>(${meter})()</script><body style="margin:0">${body}`;
  await browser.open(`${server.origin}/bench`);
  return browser.evaluate(async () => {
    const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    while (seen.frames < 10) await wait(100);
    await wait(500);
    const [frames, spent] = [seen.frames, seen.callbackMs];
    await wait(2000);
    return `${((seen.callbackMs - spent) / (seen.frames - frames)).toFixed(1)} (${Math.round((seen.frames - frames) / 2)})`;
  });
}

export async function engines() {
  for (const engine of ["chromium", "firefox", "webkit"]) {
    const browser = await launch(engine, { width: 1000, height: 700 });
    await row(`${engine} ${browser.version}, one tag`, (name) => sample(browser, tags(name, 1, 600, 400)));
    await row(`${engine} ${browser.version}, twelve`, (name) => sample(browser, tags(name, 12, 200, 160)));
    await browser.close();
  }
}
