import { globbySync } from "globby";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EFFECTS, gate, open, server, shot } from "../support/browser.js";
import { COLORS, FIXTURES } from "../support/fixtures.js";
import { drag } from "../support/gestures.js";
import { centre, difference, isNear, region } from "../support/pixels.js";
import { copy, loaded, openPlayground, previewShot } from "../support/playground.js";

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

/** Every setting that the first release's links could have, with its names or the ends of its range. */
const FIRST_SETTINGS = JSON.parse(readFileSync("tests/support/first-links.json", "utf8"));
const MOVING = { reducedMotion: "no-preference" };
const BOX = "&box=240x180";

const preview = (page) => page.locator(`#stage :is(${EFFECTS.map(({ name }) => `yuragi-${name}`)})`);
const attributes = (page) =>
  preview(page).evaluate((tag) =>
    Object.fromEntries(
      [...tag.attributes].filter(({ name }) => name !== "style").map(({ name, value }) => [name, value]),
    ),
  );
const field = (page, name) => page.locator(`#control-${name}`).getByLabel(name, { exact: true });
const picture = (name, color) => ({ name, mimeType: "image/png", buffer: FIXTURES[`/${color}.png`] });
const unfold = (page) => page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
const slides = (page) => page.locator("#stage img").evaluateAll((all) => all.map(({ alt }) => alt).filter(Boolean));
const notice = (page) => page.getByRole("alert").textContent();
const sized = async (page) => {
  await page.fill("#width", "240");
  await page.fill("#height", "180");
};

async function go(page, hash) {
  await page.evaluate(
    (hash) => new Promise((resolve) => (addEventListener("hashchange", resolve), (location.hash = hash))),
    hash,
  );
}

async function travel(page, steps) {
  await page.evaluate(
    (steps) => new Promise((resolve) => (addEventListener("popstate", () => resolve()), history.go(steps))),
    steps,
  );
}

async function drop(page, name, bytes, type = "image/png") {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes, type]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
      return transfer;
    },
    [name, [...bytes], type],
  );
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
}

/** Beside nothing but the build, on a page whose charset is not UTF-8. */
async function assertCodeMatches(page, previewed, files = {}) {
  const code = await copy(page, "code");
  assert.match(code, /^[\n -~]+$/, "no charset can garble it");
  const ground = await page.locator("#stage").evaluate(({ style }) => style.background);
  for (const file of globbySync(["yuragi.js", "yuragi.wasm", "parts/*"], { cwd: "dist" }))
    server.routes[`/${file}`] = readFileSync(`dist/${file}`);
  Object.assign(server.routes, files);
  const head = `<style>body { background: ${ground}; display: flex; align-items: start }</style>`;
  const pasted = await open(code, {
    head,
    width: 240,
    height: 180,
    headers: { "content-type": "text/html; charset=windows-1252" },
  });
  assert.deepEqual([...pasted.errors, ...pasted.warnings], []);
  const { mean } = difference(previewed, await shot(pasted));
  assert.ok(mean < 0.05, `the pixels differ by ${mean} on average`);
}

for (const [link, wanted] of Object.entries(KEPT_LINKS)) {
  const name = new URLSearchParams(link.slice(1)).get("effect");
  test(`a kept ${name} link opens whole, and its code gives the same pixels in an empty page`, async () => {
    const page = await openPlayground(link, MOVING);
    assert.equal(await page.locator("#notice").isVisible(), false);
    // A still names its time, even the default one.
    assert.deepEqual(await attributes(page), { ...("paused" in wanted && { time: "0" }), ...wanted });
    assert.deepEqual(page.warnings, []);
    assert.equal(new URL(await copy(page, "link")).hash, link);
    await sized(page);
    const previewed = await previewShot(page);
    assert.ok(region(previewed, (r, g) => r + g > 80).share > 0.01, "it is not blank");
    await assertCodeMatches(page, previewed);
  });
}

test("every setting of the first release's links is still taken", async () => {
  const page = await openPlayground("#effect=flame&box=16x16");
  // Nothing needs drawing for this.
  await page.addStyleTag({ content: "main { display: none !important }" });
  for (const [effect, settings] of Object.entries(FIRST_SETTINGS)) {
    const all = settings.flatMap((setting) => {
      const [name, values] = setting.split("=");
      return values.split("|").map((value) => `${name}=${value}`);
    });
    await go(page, `effect=${effect}&${all.join("&")}&backdrop=light`);
    assert.equal(await page.textContent("#notice-text"), "", effect);
  }
});

test("every declared option has a control, and the first screen has only a few", async () => {
  const page = await openPlayground("");
  for (const [i, { name, options, presets }] of EFFECTS.entries()) {
    await page.locator("#effects a").nth(i).click();
    await page.locator(`#stage yuragi-${name}`).waitFor();
    const controlled = await page
      .locator(".control:has(input, select, textarea, .uniforms)")
      .evaluateAll((all) => all.map(({ id }) => id));
    assert.deepEqual(
      options.filter((each) => !controlled.includes(`control-${each.name}`)),
      [],
    );
    assert.ok((await page.locator(".control:visible").count()) <= 8, name);
    assert.equal(await page.locator(`.thumbnail yuragi-${name}`).count(), Object.keys(presets).length + 1);
  }
});

test("controls change the tag, the code and the address, which a reload restores", async () => {
  const page = await openPlayground("#effect=kusudama");
  await unfold(page);
  await field(page, "rows").fill("20");
  await page.getByRole("radio", { name: "star" }).check();
  assert.equal(await field(page, "rows").inputValue(), "4", "a preset replaces the tuning that would hide it");
  await page.getByLabel("spin slider").fill("90");
  await field(page, "columns").fill("12");
  await field(page, "columns").fill("8");
  await field(page, "wireframe").check();
  await page.getByLabel("colors picker 1").fill("#112233");
  await page.getByRole("radio", { name: "Light" }).check();
  assert.equal(
    await copy(page, "code"),
    '<script type="module" src="yuragi.js"></script>\n<yuragi-kusudama preset="star" spin="90" colors="#112233 #f59e1c #5b2c06" wireframe style="width: 480px; aspect-ratio: 480 / 480"></yuragi-kusudama>',
  );

  await page.waitForURL(/backdrop=light/);
  const before = await attributes(page);
  await page.reload();
  await loaded(page);
  assert.deepEqual(await attributes(page), before);
  assert.equal(await page.getAttribute("#stage", "data-backdrop"), "light");
  await page.getByRole("button", { name: "Reset spin" }).click();
  assert.equal((await attributes(page)).spin, undefined);
});

test("what is typed is read as a tag reads it, and a value out of range says so", async () => {
  const page = await openPlayground("#effect=kusudama");
  await field(page, "columns").clear();
  await field(page, "columns").pressSequentially("200");
  assert.match(await page.textContent("#control-columns .problem"), /200.*from 3 to 128; using 128/);
  await field(page, "spin").fill("0,25 turn");
  await field(page, "spikes").fill("５０%");
  await field(page, "colors").fill("1E90FF, gold, rgb(1, 2, 3)");
  await field(page, "stir").fill("lots");
  assert.match(await page.textContent("#control-stir .problem"), /lots.*a number from 0 to 2/);
  assert.deepEqual(await attributes(page), {
    columns: "128",
    spin: "90",
    spikes: "0.5",
    colors: "#1E90FF gold rgb(1, 2, 3)",
  });
  assert.equal(await field(page, "columns").inputValue(), "128");
});

test("a preset, Reset and another effect keep what they can, and Back restores the rest", async () => {
  const page = await openPlayground("#effect=flame&color=lime&backdrop=light&box=200x300");
  const surroundings = async () => [
    await page.getAttribute("#stage", "data-backdrop"),
    await page.inputValue("#height"),
  ];
  await page.getByRole("radio", { name: "torch" }).check();
  assert.deepEqual(await attributes(page), { color: "lime", preset: "torch" });
  await page.getByRole("radio", { name: "gas" }).check();
  await page.click("#reset");
  assert.deepEqual(await surroundings(), ["light", "300"]);
  await travel(page, -1);
  assert.deepEqual(await attributes(page), { preset: "gas" });
  await travel(page, -1);
  await page.getByRole("link", { name: "Flag", exact: true }).first().click();
  assert.equal(await page.getAttribute("#stage", "data-backdrop"), "light");
  await page.getByRole("link", { name: "Flame", exact: true }).click();
  assert.deepEqual(await attributes(page), { color: "lime", preset: "torch" });
  assert.deepEqual(await surroundings(), ["light", "300"]);
});

/** Each leaves a picture that attributes alone do not give. */
const STOPS = {
  "a zoom and a drag": [
    "effect=kusudama&orbit&zoom&paused",
    async (page) => {
      await page.hover("#stage");
      await page.mouse.wheel(0, 300);
      await drag(page, [250, 240], [300, 260]);
      await page.mouse.up();
      await page.waitForURL(/yaw=-?\d.*magnify/);
    },
  ],
  "a spin that was stopped": [
    "effect=kusudama&spin=200&pulse=0&texture=pictures/washi.svg",
    (page) => field(page, "spin").fill("0"),
  ],
  "a pause of simulated cloth at half mast": [
    "effect=flag&fabric=simulated&back=same",
    async (page) => {
      await field(page, "hoist").fill("0.5");
      await page.waitForFunction(() => document.querySelector("#stage yuragi-flag").time > 0.1);
      await field(page, "paused").check();
      assert.ok((await attributes(page)).time >= 0.1, "it stops where it was");
    },
  ],
  "a pause after a change of wind": [
    "effect=flag&src=pictures/flag.svg&time=9",
    async (page) => {
      await field(page, "wind").fill("1.9");
      await page.evaluate("nextFrames(3)");
      await field(page, "paused").check();
    },
  ],
};
for (const [name, [link, stop]] of Object.entries(STOPS)) {
  test(`after ${name}, the link and the code give the same picture`, async () => {
    const page = await openPlayground(`#${link}${BOX}`, MOVING);
    await unfold(page);
    await page.evaluate("nextFrames(5)");
    await stop(page);
    const { hash } = new URL(await copy(page, "link"));
    const previewed = await previewShot(page);
    assert.ok(difference(previewed, await previewShot(await openPlayground(hash, MOVING))).mean < 0.05, hash);
    await page.bringToFront();
    await assertCodeMatches(page, previewed);
  });
}

test("a change shows at once, from where the effect was", async () => {
  const page = await openPlayground(`#effect=distortion${BOX}`, MOVING);
  const progress = await field(page, "strength").evaluate((input) => {
    Object.assign(input, { value: "3" }).dispatchEvent(new Event("input"));
    return document.querySelector("#stage yuragi-distortion").progress;
  });
  assert.equal(progress, 0.5, "a transition is held half way");

  await go(page, `effect=toon-fire&text=Hot&paused${BOX}`);
  await unfold(page);
  await page.getByRole("button", { name: "Use logo" }).click();
  assert.deepEqual(await attributes(page), { mask: "pictures/logo.svg", paused: "", time: "0" });

  for (const effect of ["kusudama", "flame&preset=candle", "flag"]) {
    await go(page, `effect=${effect}&paused${BOX}`);
    await unfold(page);
    await page.locator("#control-distance [aria-busy=false]").waitFor();
    const area = async () => region(await previewShot(page), (r) => r > 60).share;
    const before = await area();
    await page.getByLabel("distance slider").press("ArrowRight");
    assert.ok((await attributes(page)).distance);
    const ratio = (await area()) / before;
    assert.ok(Math.abs(ratio - 1) < 0.15, `the ${effect} is ${ratio} times as large`);
  }
});

test("the preview has the shape of the embed, however little room there is", async () => {
  const page = await openPlayground("#effect=toon-fire&text=Wide", { width: 320 });
  for (const [width, height] of [
    [840, 320],
    [300, 900],
    [64, 48],
  ]) {
    await page.fill("#width", `${width}`);
    await page.fill("#height", `${height}`);
    const box = await preview(page).boundingBox();
    assert.ok(
      Math.abs(box.width / box.height - width / height) < 0.01 && box.width <= Math.min(width, 288),
      JSON.stringify(box),
    );
  }
});

test("a bad setting is named as text with its cause, and fetches nothing", async () => {
  const elsewhere = `${server.origin}/red.png`;
  const bad = {
    src: [elsewhere, "only this site's pictures"],
    poster: ["own:red.png", "only this site's pictures"],
    wind: ["9", "from 0 to 2; using 2"],
    light: ["lots", "a number from 0 to 2"],
    onclick: ["<img src=x>", "no such setting"],
    preset: ["constructor", "one of default"],
  };
  const settings = new URLSearchParams(Object.entries(bad).map(([name, [value]]) => [name, value]));
  const page = await openPlayground(`#effect=flag&pole=top&${settings}`);
  assert.deepEqual(await attributes(page), { pole: "top", wind: "2" });
  const lines = (await notice(page)).split("\n");
  for (const [name, [value, cause]] of Object.entries(bad))
    assert.ok(
      lines.some((line) => line.includes(`${name}=${value}`) && line.includes(cause)),
      name,
    );
  assert.equal(await page.locator("#notice img").count(), 0);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    fetched.filter((url) => !url.includes("/www/")),
    [],
  );

  await go(page, "effect=flga&pole=top&light=0");
  assert.equal(await notice(page), "In this link, no effect is called “flga”, so this is the flag.");
  assert.deepEqual(await attributes(page), { pole: "top", light: "0" });
  await page.getByRole("button", { name: "Dismiss" }).click();
  assert.equal(await page.locator("#notice").isVisible(), false);
});

test("own pictures are a list to edit, which Back and a reload keep, and which stays in the browser", async () => {
  const page = await openPlayground(`#effect=distortion${BOX}`);
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const add = async (...files) => {
    await page.setInputFiles("#control-slides [type=file]", files);
    await page
      .locator(`.slides img[alt^="${files.at(-1).name[0]}"]`)
      .last()
      .waitFor();
  };
  await add(picture("a, é.png", "green"), picture("a, é.png", "red"), picture("b.png", "blue"));
  await add(picture('c"><i>#1.png', "yellow"));
  assert.deepEqual(await slides(page), ["a, é", "a, é-2", "b", 'c"><i>#1']);
  assert.equal(await page.locator("main i").count(), 0);
  await page.getByRole("button", { name: "Move b.png earlier" }).click();
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Remove a, é.png" }).click();
  const edited = ["b", "a, é-2", 'c"><i>#1'];
  assert.deepEqual(await slides(page), edited);
  assert.equal(new URL(await copy(page, "link")).hash, `#effect=distortion${BOX}`);

  await page.getByRole("link", { name: "Flag", exact: true }).first().click();
  await drop(page, "b.png", FIXTURES["/blue.png"]);
  await page.locator("#snippet", { hasText: 'src="b.png"' }).waitFor();
  await page.reload();
  await loaded(page);
  await sized(page);
  assert.ok(region(await previewShot(page), (r, g, b) => b > 150 && r < 80).share > 0.1, "the flag is blue");
  await travel(page, -2);
  assert.deepEqual(await slides(page), edited);
  const previewed = await previewShot(page);
  assert.ok(isNear(centre(previewed), COLORS.blue));
  assert.deepEqual(
    requests.filter((each) => !/^GET (blob:|.*\/www\/[\w./-]+$)/.test(each)),
    [],
  );
  const beside = { "/b.png": "blue", "/a%2C%20%C3%A9-2.png": "red", "/c%22%3E%3Ci%3E%231.png": "yellow" };
  await assertCodeMatches(
    page,
    previewed,
    Object.fromEntries(Object.entries(beside).map(([url, color]) => [url, FIXTURES[`/${color}.png`]])),
  );

  await page.getByRole("button", { name: "Delete b.png" }).click();
  assert.deepEqual(await slides(page), edited.slice(1));
  await page.reload();
  await loaded(page);
  await travel(page, 2);
  assert.match(await notice(page), /b\.png.*no longer in this browser/);
});

test("a file that is no picture, or is cut off, gets one message with its name and changes nothing", async () => {
  const page = await openPlayground("#effect=flag&src=pictures/flag.svg");
  const jpeg = await page.screenshot({ type: "jpeg" });
  for (const [name, bytes] of [
    ["<b>notes.png", Buffer.from("Just words")],
    ["cut.jpg", jpeg.subarray(0, jpeg.length / 2)],
  ]) {
    await drop(page, name, bytes);
    await page.getByRole("alert").getByText(`“${name}” is cut off, or is no picture`).waitFor();
    assert.deepEqual(await attributes(page), { src: "pictures/flag.svg" });
  }
  await drop(page, "whole.jpg", jpeg);
  await page.locator("#snippet", { hasText: 'src="whole.jpg"' }).waitFor();
  assert.equal(await page.locator("#notice").isVisible(), false);
  assert.deepEqual(page.errors, []);
});

const SHADER = `// Тон — <b>
uniform vec3 tintColor; // = vec3(1.0, 0.0, 0.0)
uniform vec2 level /* = vec2(1.0, 0.5) */;
uniform bool isDark; // = false
vec4 transition(vec2 uv) {
  return vec4(isDark ? vec3(0.0) : tintColor * level.x, 1.0);
}`;

test("a dropped shader gets controls and goes into the code, and never into a link", async () => {
  const page = await openPlayground(`#effect=distortion&progress=0.5${BOX}`, MOVING);
  const shows = async (color) => assert.ok(isNear(centre(await previewShot(page)), color), `${color}`);
  await drop(page, "tint.glsl", Buffer.from(`\ufeff${SHADER.replaceAll("\n", "\r\n")}`, "utf16le"), "");
  await page.getByLabel("tintColor picker 1").waitFor();
  await shows([255, 0, 0]);
  await page.getByLabel("tintColor picker 1").fill("#00ff00");
  await page.getByLabel("level.x slider").fill("0.5");
  await shows([0, 128, 0]);
  assert.equal((await attributes(page)).uniforms, "tintColor: 0 1 0; level: 0.5 0.5");
  assert.equal(new URL(await copy(page, "link")).hash, `#effect=distortion&progress=0.5${BOX}`);
  await assertCodeMatches(page, await previewShot(page));

  await page.reload();
  await loaded(page);
  await shows([0, 128, 0]);
  await unfold(page);
  await page.getByLabel("isDark", { exact: true }).check();
  await shows([0, 0, 0]);
  await field(page, "shader").fill(SHADER.replace("isDark ?", "isDrak ?"));
  await page
    .getByRole("alert")
    .getByText(/line 6.*isDrak/)
    .waitFor();
  await field(page, "shader").fill(SHADER);
  await page.locator("#notice").waitFor({ state: "hidden" });
});

test("no shader is fetched, for a link or for a pasted address", async () => {
  const shader = gate("glsl");
  const page = await openPlayground(`#effect=distortion&shader=${shader.url}&uniforms=a:1`);
  assert.match(await notice(page), /a link cannot carry a shader/);
  await unfold(page);
  await field(page, "shader").fill(server.origin + shader.url);
  await page.getByText("The playground fetches none").waitFor();
  await page.evaluate("settled()");
  assert.deepEqual([await attributes(page), shader.requests], [{}, 0]);
});
