// Looks at a project in Chromium.

import assert from "node:assert/strict";
import { open, shot } from "../support/browser.js";
import { COLORS, FIXTURES } from "../support/fixtures.js";
import { isNear, region } from "../support/pixels.js";
import { serve } from "../support/server.js";

const inlinePicture = (name) => `<img src="data:image/png;base64,${FIXTURES[`/${name}.png`].toString("base64")}">`;

/** A page with a flame, and a distortion half way from red to blue. The pictures are inline, to work from anywhere. */
export const pageWith = (head) => `<!doctype html>${head}<body bgcolor="black">
  <yuragi-flame paused time="2" style="width: 200px; height: 200px"></yuragi-flame>
  <yuragi-distortion progress="0.5" style="width: 240px; height: 160px">
    ${inlinePicture("red")}${inlinePicture("blue")}
  </yuragi-distortion>`;

/** Opens `url` and notes each request in `page.requests`. Other options are those of `open`. */
export async function visit(url, options) {
  const page = await open("", { url: "about:blank", wait: false, ...options });
  page.requests = [];
  page.context().on("request", (request) => page.requests.push(request.url()));
  await page.goto(url);
  return page;
}

/** Serves the project's folder for the length of test `t`, and visits `path` in it. */
export async function visitIn(t, project, path, { routes, ...options } = {}) {
  const server = await serve({ root: project.root, routes });
  t.after(server.close);
  return visit(`${server.origin}/${path}`, options);
}

/** Every tag is ready, nothing was logged, and nothing was requested from outside the page's own folder. */
export async function assertWorks(page) {
  await page.waitForFunction(() => customElements.get("yuragi-flame"));
  assert.deepEqual((await page.evaluate("settled()")).filter(Boolean), []);
  // React Three Fiber uses a part of three.js that warns of its age.
  assert.deepEqual([...page.errors, ...page.warnings.filter((text) => !text.startsWith("THREE.Clock"))], []);
  const home = new URL(".", page.url()).href;
  assert.deepEqual(
    page.requests.filter((url) => !url.startsWith(home) && !/^(data|blob):|\/favicon.ico$/.test(url)),
    [],
  );
}

async function assertFlame(page) {
  const fire = region(await shot(page, "yuragi-flame"), (r, _, b) => r > 120 && r > b + 60);
  assert.ok(fire.share > 0.02 && fire.share < 0.7, `${fire.share} of the flame's box is fire`);
}

/** For a page with the tags of `pageWith`. */
export async function assertDraws(page) {
  await assertWorks(page);
  await assertFlame(page);
  // The CSS fallback would be an even mixture, where the shader wipes.
  const wipe = await shot(page, "yuragi-distortion");
  for (const name of ["red", "blue"]) {
    const { share } = region(wipe, (...color) => isNear(color, COLORS[name], 30));
    assert.ok(share > 0.05, `${share} of the distortion is ${name}`);
  }
}
