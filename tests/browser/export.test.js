// How exports start, stop and arrive. What is in the files is for tests/engines/playground.test.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPlayground } from "../support/playground.js";

const SMALL = "&box=96x64";

async function choose(page, format, fields = {}) {
  await page.getByLabel("As a picture or video").check();
  await page.getByRole("radio", { name: format, exact: true }).check();
  for (const [name, value] of Object.entries(fields)) await page.getByLabel(name, { exact: true }).fill(`${value}`);
}

const outcome = (page) => page.locator("#export-status", { hasNotText: /^Drawing…$|^$/ }).textContent();

function downloadsOf(page) {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  return async (count) => {
    while (downloads.length < count) await page.waitForEvent("download");
    return downloads;
  };
}

test("a double click saves one file, and a PNG loads no encoder and no packer", async () => {
  const page = await openPlayground(`#effect=flame${SMALL}`);
  const downloads = downloadsOf(page);
  await choose(page, "PNG");
  await page.dblclick("#save");
  assert.equal(await outcome(page), "Savedyuragi-flame.png");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    loaded.filter((url) => /\/(gif|video|gltf|page)-/.test(url)),
    [],
  );

  await choose(page, "GIF", { Seconds: 0.2 });
  await page.dblclick("#save");
  assert.deepEqual(
    (await downloads(2)).map((each) => each.suggestedFilename()),
    ["yuragi-flame.png", "yuragi-flame.gif"],
  );
});

test("each sprite sheet has a name of its own, which its atlas knows", async () => {
  const page = await openPlayground(`#effect=toon-fire${SMALL}`);
  const downloads = downloadsOf(page);
  await choose(page, "Sprite sheet", { Seconds: 0.2 });
  for (const count of [2, 4]) {
    await page.click("#save");
    await downloads(count);
  }
  const named = (extension) =>
    downloads(4).then((all) => all.filter((each) => each.suggestedFilename().endsWith(extension)));
  const sheets = (await named(".png")).map((each) => each.suggestedFilename());
  const atlases = await Promise.all(
    (await named(".json")).map(async (each) => JSON.parse(readFileSync(await each.path()))),
  );
  assert.deepEqual(
    atlases.map(({ meta }) => meta.image),
    sheets,
  );
  assert.equal(new Set(atlases.flatMap(({ frames }) => Object.keys(frames))).size, 10);
});

test("a request past a limit is refused, naming the limit, with nothing drawn", async () => {
  const page = await openPlayground(`#effect=flame${SMALL}`);
  for (const [format, fields, message] of [
    ["GIF", { Height: 1025 }, /height is 1025.* 1024/],
    ["Video", { Seconds: "" }, /seconds is empty/],
    ["Video", { Seconds: 31, "Frame rate": 30 }, /frames is 930.* 900/],
    ["Sprite sheet", { Width: 3000, Height: 3000, Seconds: 1 }, /sheet would be .* 8192/],
  ]) {
    await choose(page, format, fields);
    await page.click("#save");
    assert.match(await page.textContent("#export-status"), message);
    assert.equal(await page.locator("#progress").isVisible(), false);
  }
  assert.equal(await page.getByRole("radio", { name: "glTF" }).count(), 0);
  await page.fill("#width", "4097");
  await page.press("#width", "Tab");
  assert.match(await page.getByRole("alert").textContent(), /4097.* to 4096; using 4096/);
});

test("the length and the rate that are offered fit the effect and the format", async () => {
  const page = await openPlayground("#effect=distortion&autoplay=4&duration=2&slides=lake-day,lake-night,coast-dusk");
  await choose(page, "GIF");
  assert.deepEqual(
    [await page.getByLabel("Seconds").inputValue(), await page.getByLabel("Frame rate").inputValue()],
    ["18", "15"],
  );
});

test("Cancel works while an encoder is on its way", async () => {
  const page = await openPlayground(`#effect=flame${SMALL}`);
  await page.route("**/gif-*.js", () => {});
  await choose(page, "GIF");
  await page.click("#save");
  await page.click("#cancel");
  assert.equal(await outcome(page), "Cancelled.");
  await choose(page, "PNG");
  await Promise.all([page.waitForEvent("download"), page.click("#save")]);
});

test("a download that fails says so, and can be tried again", async () => {
  const page = await openPlayground(`#effect=flame${SMALL}`);
  await page.route("**/downloads/*", (route) => route.abort(), { times: 1 });
  await page.click("#download");
  await page.getByText("Could not download downloads/yuragi-flame.zip").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.equal(download.suggestedFilename(), "yuragi-flame-page.zip");
});

for (const format of ["Sprite sheet", "Video"]) {
  test(`a long ${format.toLowerCase()} shows progress and can be cancelled`, async () => {
    const page = await openPlayground(`#effect=flame${SMALL}`);
    const downloads = downloadsOf(page);
    // Cancelled from within the page, so that it cannot finish first however fast the machine is.
    await page.evaluate(() => {
      const progress = document.querySelector("#progress");
      const cancel = () => progress.value > 0 && document.querySelector("#cancel").click();
      new MutationObserver(cancel).observe(progress, { attributes: true });
    });
    await choose(page, format, { Seconds: 60 });
    await page.click("#save");
    assert.equal(await outcome(page), "Cancelled.");
    await page.locator(".twin").waitFor({ state: "detached" });
    assert.deepEqual(await downloads(0), []);
  });
}
