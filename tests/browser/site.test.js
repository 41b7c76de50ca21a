import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { EFFECTS, open, server, shot } from "../support/browser.js";
import { difference, region } from "../support/pixels.js";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const PHONE = { width: 360, height: 640 };
const LAPTOP = { width: 1100, height: 700 };

/** Still unless asked otherwise, since drawing on the CPU slows everything else. */
const visit = (path, options) => open("", { url: `/www/${path}`, reducedMotion: "reduce", ...options });

async function violations(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate("axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const path of ["index.html", "how-the-flame-works.html", "playground.html", "hot-sauce.html"]) {
  test(`${path} draws, fits, passes axe and stays within its folder`, async () => {
    const page = await visit(path, PHONE);
    assert.deepEqual((await page.evaluate("settled()")).filter(Boolean), []);
    assert.deepEqual([...page.warnings, ...page.errors], []);
    for (const size of [PHONE, LAPTOP]) {
      await page.setViewportSize(size);
      assert.equal(await overflow(page), 0);
      assert.deepEqual(await violations(page), []);
    }

    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.ok(loaded.includes(`${server.origin}/www/dist/yuragi.wasm`));
    const linked = await page.evaluate(() => [...document.links].map(({ href }) => href.split("#")[0]));
    for (const url of new Set([...loaded, ...linked])) {
      assert.ok(url.startsWith(`${server.origin}/www/`) && !url.includes("/www/lib/"), url);
      assert.ok((await fetch(url, { method: "HEAD" })).ok, url);
    }
  });
}

test("the hot sauce page has a light theme, in which it still burns and passes axe", async () => {
  const page = await visit("hot-sauce.html", LAPTOP);
  await page.check("#light");
  await page.evaluate("settled()");
  const png = await shot(page);
  assert.ok(
    region(png, (r, g, b) => r > 240 && g > 230 && b > 210).share > 0.3 &&
      region(png, (r, _, b) => r > 240 && b < 100).share > 0.05,
  );
  assert.deepEqual(await violations(page), []);
});

test("the campfire page burns from each of its views, and is the only one to load three.js", async () => {
  const page = await visit("campfire.html", LAPTOP);
  for (const view of ["The camp", "Close up", "From above", "Inside"]) {
    await page.click(`text="${view}"`);
    await page.evaluate("nextFrames(3)");
    assert.ok(region(await shot(page, "#scene"), (r, g) => r > 230 && g > 120).share > 0.002, view);
  }
  for (const size of [PHONE, LAPTOP]) {
    await page.setViewportSize(size);
    assert.equal(await overflow(page), 0);
    assert.deepEqual(await violations(page), []);
  }
  assert.deepEqual([...page.warnings, ...page.errors], []);
  const hasThree = (file) => readFileSync(`www/dist/${file}`, "latin1").includes("WebGLRenderer");
  assert.deepEqual(readdirSync("www/dist").filter(hasThree), ["campfire.js"]);
});

test("every effect's controls fit a phone and pass axe, with a notice showing", async () => {
  const page = await visit("playground.html", PHONE);
  for (const { name } of EFFECTS) {
    await page.evaluate((hash) => (location.hash = hash), `effect=${name}&preset=classic&backdrop=light&bogus`);
    await page.locator(`#stage yuragi-${name}[preset]`).waitFor();
    await page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
    assert.equal(await overflow(page), 0, name);
    assert.deepEqual(await violations(page), [], name);
  }
});

test("the first screen has the picture to hover and the flame to drag", async () => {
  const page = await visit("index.html", PHONE);
  for (const size of [LAPTOP, PHONE]) {
    await page.setViewportSize(size);
    for (const tag of ["yuragi-distortion", "yuragi-flame"]) {
      const { y, width, height } = await page.locator(`.hero ${tag}`).boundingBox();
      assert.ok(y + height <= size.height && width > 100 && height > 200, `${tag} at ${size.width} px`);
    }
  }
  await page.evaluate("settled()");
  const day = await shot(page, ".hero yuragi-distortion");
  await page
    .locator(".hero yuragi-distortion")
    .evaluate((tag) => tag.addEventListener("change", () => (window.hasChanged = true)));
  await page.hover(".hero yuragi-distortion");
  await page.waitForFunction("window.hasChanged");
  assert.ok(difference(day, await shot(page, ".hero yuragi-distortion")).mean > 40, "night falls");

  assert.ok(region(await shot(page, ".hero yuragi-flame"), (red) => red > 200).share > 0.02, "the flame burns");
  await page.hover(".hero yuragi-flame");
  await page.mouse.down();
  await page.mouse.move(200, 300, { steps: 3 });
  await page.waitForFunction(() => document.querySelector(".hero yuragi-flame").yaw !== 0);
});

test("nothing moves when the script arrives", async () => {
  const page = await visit("index.html", PHONE);
  const boxes = () =>
    page
      .locator("h1, h2, .plate, figure > *, footer")
      .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
  const withScript = await boxes();
  await page.route("**/*.js", (route) => route.abort());
  await page.reload();
  assert.equal(await page.evaluate(() => customElements.get("yuragi-flame")), undefined);
  assert.deepEqual(await boxes(), withScript);
});

test("the pause button stops the clock, and starts it again", async () => {
  const page = await visit("index.html", { ...PHONE, reducedMotion: "no-preference" });
  const time = () => page.evaluate("nextFrames(3).then(() => document.querySelector('yuragi-flame').time)");
  await page.waitForFunction(() => document.querySelector("yuragi-flame").time > 0);
  await page.getByRole("button", { name: "Pause", pressed: false }).click();
  const stopped = await time();
  assert.equal(await time(), stopped);
  await page.getByRole("button", { name: "Pause", pressed: true }).click();
  await page.waitForFunction((then) => document.querySelector("yuragi-flame").time > then, stopped);
});

test("the landing page has every effect, a slideshow and text to burn, and its links open whole", async () => {
  const page = await visit("index.html", PHONE);
  await page.getByRole("button", { name: "Previous picture" }).click();
  await page.getByText("3 / 3").waitFor();
  await page.getByLabel("Type to burn").fill("<b>Hi");
  assert.equal(await page.locator("#burning").evaluate(({ text }) => text), "<b>Hi");

  const links = [];
  for (const { name } of EFFECTS) {
    const article = page.locator(`article:has(yuragi-${name})`);
    assert.match(await article.locator("pre").textContent(), new RegExp(`^<yuragi-${name}.*</yuragi-${name}>$`));
    links.push([name, await article.getByRole("link").evaluate(({ href }) => href)]);
  }
  for (const [name, href] of links) {
    await page.goto(href);
    await page.locator(`#stage yuragi-${name}`).waitFor();
    assert.equal(await page.locator("#notice").isVisible(), false, href);
  }
});

test("the explainer's slices follow the camera and the spacing", async () => {
  const page = await visit("how-the-flame-works.html", PHONE);
  for (const [name, value] of Object.entries({ yaw: "0", pitch: "0", spacing: "0.5" }))
    await page.fill(`#${name}`, value);
  // Face on, a box 2.4 deep is cut at 0, ±0.5 and ±1 into rectangles.
  await page.getByText("5 slices, 10 triangles").waitFor();
  assert.equal(await page.locator("#slices polygon").count(), 5);

  const outline = await page.getAttribute("#box", "d");
  await page.locator("#flame").evaluate((flame) => flame.focus());
  await page.keyboard.press("ArrowLeft");
  await page.waitForFunction((before) => document.querySelector("#box").getAttribute("d") !== before, outline);
  await page.waitForFunction(() => document.querySelector("#yaw").value !== "0");
});
