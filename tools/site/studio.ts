// A browser on the built site, for the tools that take its pictures.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "playwright-core";
import sirv from "sirv";
import { launchChromium, newPage } from "../../tests/support/chromium.js";

/** Opens a page of the site, or some markup beside them, and waits for the tags that are in sight. */
export type Visit = (what: string, width: number, height: number) => Promise<Page>;

export async function inStudio(work: (visit: Visit) => Promise<void>): Promise<void> {
  const files = sirv("www", { dev: true });
  let markup = "";
  const server = createServer((request, response) =>
    request.url === "/studio" ? response.setHeader("content-type", "text/html").end(markup) : files(request, response),
  );
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await launchChromium();
  const page = await newPage(browser);
  try {
    await work(async (what, width, height) => {
      markup = `<!doctype html><script type="module" src="dist/yuragi.js"></script>${what}`;
      await page.setViewportSize({ width, height });
      await page.goto(
        `http://127.0.0.1:${(server.address() as AddressInfo).port}/${what.includes("<") ? "studio" : what}`,
      );
      await page.evaluate('Promise.all([...document.querySelectorAll("*")].map((tag) => tag.ready))');
      return page;
    });
  } finally {
    await browser.close();
    server.close();
  }
}
