import { unzipSync } from "fflate";
import { globbySync } from "globby";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EFFECTS, eventually, open, server, shot } from "../support/browser.js";
import { drag } from "../support/gestures.js";
import { region } from "../support/pixels.js";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const PHONE = { width: 320, height: 640 };
const LAPTOP = { width: 1366, height: 650 };

/** Still unless asked otherwise, since drawing on the CPU slows everything else. */
const visit = (path, options) => open("", { url: `/www/${path}`, reducedMotion: "reduce", ...options });

async function violations(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate("axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

const PAGES = globbySync(["*.html", "docs/**/*.html"], { cwd: "www" });
const read = (path) => readFileSync(`www/${path}`, "utf8");

test("every link of every page leads to a file of the site, and to a place in it", () => {
  for (const path of PAGES) {
    const links = [...read(path).matchAll(/<(?:a|img|link|script)\s[^>]*?(?:href|src)="(?!https?:)([^"]+)"/g)].map(
      ([, link]) => link,
    );
    for (const link of links.filter((each) => each !== "#example")) {
      const { pathname, hash } = new URL(link, `http://site/www/${path}`);
      assert.ok(pathname.startsWith("/www/") && !pathname.includes("/pages/"), `${link} in ${path}`);
      const target = read(pathname.slice("/www/".length));
      if (hash && !hash.includes("=")) assert.ok(target.includes(`id="${hash.slice(1)}"`), `${link} in ${path}`);
    }
    for (const way of ["downloads.html", "guide.html"])
      assert.ok(
        links.some((link) => link.includes(way)),
        `${path} leads to ${way}`,
      );
  }
  for (const doc of globbySync("docs/**/*.md")) assert.ok(PAGES.includes(doc.replace(".md", ".html")), doc);
});

test("the downloads are the builds and the source, and nothing that is made or installed", () => {
  const unzip = (name) => unzipSync(readFileSync(`www/downloads/yuragi-${name}.zip`));
  for (const [name, folder] of [["all", "."], ["scene", "scene"], ...EFFECTS.map(({ name }) => [name, name])]) {
    const files = unzip(name);
    for (const file of [
      "yuragi.js",
      "yuragi.wasm",
      "yuragi.inline.js",
      ...globbySync("parts/*", { cwd: `dist/${folder}` }),
    ])
      assert.deepEqual(Buffer.from(files[file]), readFileSync(`dist/${folder}/${file}`), `${file} of ${name}`);
  }
  const source = Object.keys(unzip("source"));
  for (const file of ["Cargo.toml", "package-lock.json", "src/lib.rs", "www/pages/index.html"])
    assert.ok(source.includes(`yuragi/${file}`), file);
  assert.deepEqual(
    source.filter((file) => /node_modules|\/dist\/|downloads\/|generated\//.test(file)),
    [],
  );
});

test("the docs' examples run", async () => {
  const withExamples = PAGES.filter((path) => read(path).includes('class="example"'));
  assert.ok(withExamples.length >= 2);
  const page = await visit("downloads.html", PHONE);
  for (const path of withExamples) {
    await page.goto(`${server.origin}/www/${path}`);
    assert.deepEqual((await page.evaluate("settled()")).filter(Boolean), [], path);
    assert.equal(await overflow(page), 0, path);
  }
  assert.deepEqual([...page.warnings, ...page.errors], []);
});

test("without WebGL, each page has stills and says why", async () => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  };
  const page = await visit("downloads.html", { ...LAPTOP, before });
  const boxes = {
    "index.html": ".flames",
    "playground.html": "#stage",
    "how-the-flame-works.html": "#flame",
    "campfire.html": "#scene",
    "minimal.html": "#flame",
  };
  for (const [path, box] of Object.entries(boxes)) {
    await page.goto(`${server.origin}/www/${path}`);
    await page.locator(box).scrollIntoViewIfNeeded();
    await page
      .getByText(/WebGL/)
      .filter({ hasText: /unavailable|cannot be drawn/ })
      .waitFor();
    await eventually(page, box, (png) => region(png, (r, g) => r > 230 && g > 120).share > 0.002);
  }
  for (const { name, presets } of EFFECTS.filter(({ name }) => /flame|fire|kusudama/.test(name)))
    for (const preset of Object.keys(presets)) assert.ok(read(`pictures/posters/${name}-${preset}.webp`));
});

const DRAWING = [
  "index.html",
  "how-the-flame-works.html",
  "playground.html",
  "hot-sauce.html",
  "flags.html",
  "docs/guide.html",
  "docs/reference/kusudama.html",
];
for (const path of DRAWING) {
  test(`${path} draws, fits, passes axe and stays within its folder`, async () => {
    const page = await visit(path, PHONE);
    await page.locator("main :is(yuragi-flame, yuragi-flag, yuragi-kusudama)").first().waitFor({ state: "attached" });
    assert.deepEqual((await page.evaluate("settled()")).filter(Boolean), []);
    assert.deepEqual([...page.warnings, ...page.errors], []);
    for (const size of [PHONE, LAPTOP]) {
      await page.setViewportSize(size);
      assert.equal(await overflow(page), 0);
      assert.deepEqual(await violations(page), []);
    }

    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.ok(loaded.includes(`${server.origin}/www/dist/yuragi.wasm`));
    assert.deepEqual(
      loaded.filter((url) => !url.startsWith(`${server.origin}/www/`) || url.includes("/www/lib/")),
      [],
    );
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
  const hasThree = (file) => readFileSync(`www/dist/${file}`, "latin1").includes("WebGLRenderer: ");
  assert.deepEqual(globbySync("**", { cwd: "www/dist" }).filter(hasThree), ["campfire.js"]);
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

test("the first screen has the burning headline, the picture to stir and the flag, whole", async () => {
  const page = await visit("index.html", { ...PHONE, reducedMotion: "no-preference" });
  for (const size of [LAPTOP, PHONE]) {
    await page.setViewportSize(size);
    for (const part of size === LAPTOP
      ? ["h1", ".actions", "figure >> nth=0", "figure >> nth=1"]
      : ["h1", ".actions"]) {
      const { y, height } = await page.locator(`.hero ${part}`).boundingBox();
      assert.ok(y + height <= size.height, `${part} at ${size.width} px`);
    }
  }
  await page.click("#pause");
  await page.evaluate("settled()");
  assert.ok(region(await shot(page, "h1"), (r, g, b) => r > 200 && g > 140 && b < 100).share > 0.01, "it burns");
  const picture = page.locator(".hero yuragi-distortion");
  await picture.scrollIntoViewIfNeeded();
  await picture.evaluate((tag) =>
    addEventListener("pointermove", () => (window.isStirred ||= tag.pose.stir.length > 0)),
  );
  const { x, y } = await picture.boundingBox();
  for (let moves = 0; !(await page.evaluate("window.isStirred")); moves++) {
    assert.ok(moves < 300, "the picture is stirred");
    await page.mouse.move(x + 20 + 60 * (moves % 2), y + 60);
  }
});

test("on a low laptop screen, each example's opening is whole", async () => {
  const page = await visit("downloads.html", LAPTOP);
  const openings = {
    "hot-sauce": ".hero",
    campfire: "#views",
    "how-the-flame-works": ".sliders",
    shop: ".hero",
    playground: "#download",
  };
  for (const [name, part] of Object.entries(openings)) {
    await page.goto(`${server.origin}/www/${name}.html`);
    await page.locator(`${part}:not(:empty)`).waitFor();
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y + height <= LAPTOP.height + 1, `${name} ends at ${y + height}`);
  }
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
  await page.waitForFunction(() => document.querySelector("yuragi-flame").time > 3);
  await page.evaluate(() => scrollTo(0, 2000));
  const { y, height } = await page.locator("#pause").boundingBox();
  assert.ok(y >= 0 && y + height < PHONE.height, "it stays in reach");
  await page.evaluate(() => scrollTo(0, 0));
  await page.getByRole("button", { name: "Pause all", pressed: false }).click();
  const stopped = await time();
  assert.equal(await time(), stopped);
  await page.getByRole("button", { name: "Pause all", pressed: true }).click();
  await page.waitForFunction((then) => document.querySelector("yuragi-flame").time > then, stopped);
});

test("the landing page has every effect, a slideshow and text to burn, and its links open whole", async () => {
  const page = await visit("index.html", PHONE);
  await page.getByRole("button", { name: "Previous slide" }).click();
  await page.waitForFunction(() => document.querySelector("yuragi-distortion[controls]").index === 2);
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

  await page.fill("#yaw", "180");
  assert.equal(await page.textContent("#yaw-value"), "180°");
});

test("the explainer counts the triangles that the flame draws, and follows a drag wherever it goes", async () => {
  const before = () => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    window.triangles = new Set();
    WebGL2RenderingContext.prototype.drawElements = function (mode, count, ...rest) {
      window.triangles.add(count / 3);
      drawElements.call(this, mode, count, ...rest);
    };
  };
  const page = await visit("how-the-flame-works.html", { width: 800, height: 700, before });
  const { x, y } = await page.locator("#flame").boundingBox();
  await drag(page, [x + 100, y + 100], [x + 150, y + 100]);
  await page.keyboard.press("Shift");
  await page.evaluate("nextFrames(10)");
  await page.evaluate("triangles.clear()");
  await page.mouse.move(700, y + 130);
  await page.waitForFunction(() => {
    const [shown, { yaw }] = [document.querySelector("#yaw").valueAsNumber, document.querySelector("#flame")];
    return yaw < -100 && Math.abs(Math.sin(((shown - yaw) * Math.PI) / 360)) < 0.01;
  });
  await page.waitForFunction(() =>
    window.triangles.has(Number(/(\d+) triangles/.exec(document.querySelector("#tally").textContent)[1])),
  );
});
