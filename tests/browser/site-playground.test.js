import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EFFECTS, open, server, shot } from "../support/browser.js";
import { COLORS, FIXTURES } from "../support/fixtures.js";
import { centre, difference, isNear, region } from "../support/pixels.js";

/** Links that people may have kept, and the attributes that they mean. Add to these, and never change one. */
const KEPT_LINKS = {
  "#effect=flame&preset=torch&color=%2335e05a&wind=-0.5&size=2+4+2&profile=wick&time=3.5&paused&yaw=40&orbit&max-fps=30":
    {
      preset: "torch",
      color: "#35e05a",
      wind: "-0.5",
      size: "2 4 2",
      profile: "wick",
      time: "3.5",
      paused: "",
      yaw: "40",
      orbit: "",
      "max-fps": "30",
    },
  "#effect=distortion&map=ripple&progress=0.5&fit=contain&autoplay=3&slides=coast-dusk,dunes-dawn,lake-day": {
    map: "ripple",
    progress: "0.5",
    fit: "contain",
    autoplay: "3",
  },
  "#effect=flag&src=pictures/flag.svg&wind=1.5&pole=top&pole-color=rgb%2810,+20,+30%29&time=2&paused&backdrop=light": {
    src: "pictures/flag.svg",
    wind: "1.5",
    pole: "top",
    "pole-color": "rgb(10, 20, 30)",
    time: "2",
    paused: "",
  },
  "#effect=toon-fire&colors=navy+%232fa8ff+white&text=%22A%22+%26amp%3B+%3Cb%3E%E7%82%8E&time=1&paused": {
    colors: "navy #2fa8ff white",
    text: '"A" &amp; <b>炎',
    time: "1",
    paused: "",
  },
  "#effect=kusudama&preset=lantern&columns=14&texture=pictures/washi.svg&wireframe=false&paused": {
    preset: "lantern",
    columns: "14",
    texture: "pictures/washi.svg",
    wireframe: "false",
    paused: "",
  },
};

const permissions = ["clipboard-read", "clipboard-write"];
const playground = (hash, reducedMotion = "reduce") =>
  open("", { url: `/www/playground.html${hash}`, permissions, reducedMotion, width: 500, height: 700 });
const attributes = (page) =>
  page
    .locator("#stage > *")
    .evaluate((tag) =>
      Object.fromEntries(
        [...tag.attributes].filter(({ name }) => name !== "style").map(({ name, value }) => [name, value]),
      ),
    );
const field = (page, name) => page.locator(`#control-${name}`).getByLabel(name, { exact: true });
const picture = (name, color) => ({ name, mimeType: "image/png", buffer: FIXTURES[`/${color}.png`] });

async function copy(page, what) {
  await page.click(`#copy-${what}`);
  await page.locator(`#copy-${what}`, { hasText: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function stageShot(page) {
  await page.evaluate("scrollTo(0, 0), nextFrames().then(settled)");
  return shot(page, "#stage");
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type: "image/png" }));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
}

for (const [link, wanted] of Object.entries(KEPT_LINKS)) {
  const name = new URLSearchParams(link.slice(1)).get("effect");
  test(`a kept ${name} link opens whole, and its code gives the same pixels in an empty page`, async () => {
    const page = await playground(link, "no-preference");
    assert.equal(await page.locator("#notice").isVisible(), false);
    assert.deepEqual(await attributes(page), wanted);
    assert.deepEqual(page.warnings, []);
    assert.equal(new URL(await copy(page, "link")).hash, link);
    const code = await copy(page, "code");

    const frame =
      "position: fixed; z-index: 1; inset: 0; width: 240px; height: 180px; border-radius: 0; background: #000";
    await page.locator("#stage").evaluate((stage, css) => (stage.style.cssText = css), frame);
    const previewed = await stageShot(page);
    assert.ok(region(previewed).share > 0.01, "it is not blank");

    for (const file of ["yuragi.js", "yuragi.wasm"]) server.routes[`/${file}`] = readFileSync(`dist/${file}`);
    for (const [url] of code.matchAll(/pictures\/[\w-]+\.svg/g)) server.routes[`/${url}`] = readFileSync(`www/${url}`);
    const head = `<meta charset="utf-8"><style>yuragi-${name} { ${frame} }</style>`;
    const pasted = await open(code, { head });
    const { mean } = difference(previewed, await shot(pasted, `yuragi-${name}`));
    assert.ok(mean < 0.05, `the pixels differ by ${mean} on average`);
  });
}

test("every declared option has a control", async () => {
  const page = await playground("");
  for (const [i, { name, options }] of EFFECTS.entries()) {
    await page.locator("#effects a").nth(i).click();
    await page.locator(`#stage yuragi-${name}`).waitFor();
    const controlled = await page.locator(".control:has(input, select) .name").allTextContents();
    assert.deepEqual(
      controlled.filter((each) => each !== "slides").toSorted(),
      options.map((each) => each.name).toSorted(),
    );
  }
  await page.getByText(/^\d+\.\d ms$/).waitFor();
});

test("controls change the tag, the code and the address, which a reload restores", async () => {
  const page = await playground("#effect=kusudama");
  await field(page, "rows").fill("20");
  await page.getByRole("radio", { name: "star" }).check();
  assert.equal(await field(page, "rows").inputValue(), "4", "a preset replaces earlier tuning");
  await page.getByLabel("spin slider").fill("90");
  await field(page, "columns").fill("12");
  await field(page, "columns").fill("8");
  await field(page, "pulse").fill("7");
  await field(page, "wireframe").check();
  await page.getByLabel("colors picker 1").fill("#112233");
  await page.getByRole("radio", { name: "Light" }).check();
  assert.equal(await field(page, "pulse").inputValue(), "0.1", "a value out of range is not taken");
  assert.equal(
    await copy(page, "code"),
    '<script type="module" src="yuragi.js"></script>\n<yuragi-kusudama preset="star" spin="90" colors="#112233 #f59e1c #5b2c06" wireframe></yuragi-kusudama>',
  );

  await page.waitForURL(/backdrop=light/);
  const before = await attributes(page);
  await page.reload();
  assert.deepEqual(await attributes(page), before);
  assert.equal(await page.getAttribute("#stage", "data-backdrop"), "light");
  await page.getByRole("button", { name: "Reset spin" }).click();
  assert.equal((await attributes(page)).spin, undefined);
  await page.click("#reset");
  assert.deepEqual(await attributes(page), { orbit: "" });
});

test("a dragged camera goes into the link", async () => {
  const page = await playground("#effect=kusudama&orbit");
  await page.hover("#stage");
  await page.mouse.down();
  await page.mouse.move(300, 240, { steps: 3 });
  await page.mouse.up();
  await page.waitForURL(/yaw=-?\d/);
});

test("unknown and bad settings are ignored, named as text, and fetch nothing", async () => {
  const elsewhere = `${server.origin}/red.png`;
  const bad = {
    src: elsewhere,
    poster: elsewhere.replace("http:", ""),
    wind: "9",
    light: "lots",
    onclick: "<img src=x>",
    preset: "constructor",
  };
  const page = await playground(`#effect=flag&pole=top&${new URLSearchParams(bad)}`);
  assert.deepEqual(await attributes(page), { pole: "top" });
  const notice = await page.getByRole("alert").textContent();
  for (const [name, value] of Object.entries(bad)) assert.ok(notice.includes(`${name}=${value}`), name);
  assert.equal(await page.locator("#notice img").count(), 0);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    loaded.filter((url) => !url.includes("/www/")),
    [],
  );

  await page.evaluate(() => (location.hash = "effect=smoke&wind=1"));
  await page.getByRole("alert").getByText("effect=smoke").waitFor();
  await page.getByRole("button", { name: "Dismiss" }).click();
  assert.equal(await page.locator("#notice").isVisible(), false);
});

test("own pictures are used, stay in the browser, and are named safely in the code", async () => {
  const page = await playground("#effect=distortion");
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.setInputFiles("#control-slides input", [picture('a"><i>#1.png', "green"), picture("b.png", "blue")]);
  await page.locator('#stage img[alt="b"]').waitFor({ state: "attached" });
  const code = await copy(page, "code");
  assert.ok(code.includes('<img src="a%22%3E%3Ci%3E%231.png" alt="a&quot;&gt;&lt;i&gt;#1">'), code);
  assert.equal(await page.locator("main i").count(), 0);
  assert.ok(isNear(centre(await stageShot(page)), COLORS.green));

  await page.getByRole("link", { name: "Flag" }).click();
  await page.locator("#stage yuragi-flag").waitFor();
  await field(page, "light").fill("0");
  await drop(page, "blue.png", FIXTURES["/blue.png"]);
  await page.locator("#snippet", { hasText: 'src="blue.png"' }).waitFor();
  assert.ok(isNear(centre(await stageShot(page)), COLORS.blue, 30));
  assert.equal(new URL(await copy(page, "link")).hash, "#effect=flag&light=0&orbit");

  await page.getByRole("link", { name: "Distortion" }).click();
  await page.locator('#stage img[alt="b"]').waitFor({ state: "attached" });
  assert.deepEqual(
    requests.filter((each) => !/^GET (blob:|.*\/www\/pictures\/[\w-]+\.svg$)/.test(each)),
    [],
  );
});

test("a file that is not a picture gets one message and changes nothing", async () => {
  const page = await playground("#effect=flag&src=pictures/flag.svg");
  await drop(page, "<b>notes.png", Buffer.from("Just words"));
  assert.match(await page.getByRole("alert").textContent(), /^“<b>notes.png” is not a picture/);
  assert.deepEqual(await attributes(page), { src: "pictures/flag.svg" });
  assert.deepEqual(page.errors, []);
});
