// A page's own transition, in the gl-transitions format.

import assert from "node:assert/strict";
import { test } from "node:test";
import { capture, eventually, gate, open, server, shot, shows, tag } from "../support/browser.js";
import { COLORS, paint } from "../support/fixtures.js";
import { centre, difference, isNear, pixel } from "../support/pixels.js";

const SIZE = { width: 200, height: 160 };
const flat = (color, declarations = "") =>
  `${declarations}\nvec4 transition(vec2 uv) {\n  return vec4(${color}, 1.);\n}\n`;
const TINTED = flat("tint", "uniform vec3 tint; // = vec3(1.0, 0.5, 0.0)");
const held = (attributes = "") => tag("distortion", `id="it" progress="0.5" ${attributes}`);
const pictures = (...names) => names.map((name) => `<img src="/${name}.png" alt="">`).join("");
server.routes["/tinted.glsl"] = TINTED;

/** Gives `it` these options, and returns its error, if any. */
const set = (page, options) =>
  page.evaluate((options) => (Object.assign(it, options), settled().then(([error]) => error)), options);

async function assertShows(page, color, message) {
  const seen = centre(await shot(page));
  assert.ok(isNear(seen, color), `${message ?? ""} ${seen} is not ${color}`);
}

test("it is given uv from the bottom left, progress, ratio, both pictures clamped, and the map upright", async () => {
  server.routes["/top-white.png"] = paint(8, 8, (_, v) => (v < 0.5 ? COLORS.white : [0, 0, 0]));
  const page = await open(held('map="/top-white.png" fit="fill"'), SIZE);
  await set(page, { shader: flat("uv, progress * ratio") });
  assert.ok(isNear(pixel(await shot(page), 50, 40), [64, 191, 159]));

  for (const [read, progress] of [
    ["getFromColor", 0],
    ["getToColor", 1],
  ]) {
    await set(page, { progress });
    const plain = await shot(page);
    await set(page, { progress: 0.5, shader: flat(`${read}(uv).rgb`) });
    assert.ok(difference(await shot(page), plain).mean < 2, read);
    await set(page, { shader: flat(`${read}(uv + vec2(3, 0)).rgb`) });
    await assertShows(page, pixel(plain, 199, 80).slice(0, 3), "past the edge");
  }

  await set(page, { shader: flat("texture2D(luma, uv).rrr", "uniform sampler2D luma;") });
  const mapped = await shot(page);
  assert.ok(isNear(pixel(mapped, 100, 20), COLORS.white) && isNear(pixel(mapped, 100, 140), [0, 0, 0]));
  assert.equal(difference(await capture(page), mapped).max, 0);
});

test("defaults come from comments in each of the format's forms, and `uniforms` wins over them", async () => {
  const declarations = `
    uniform float strokes; // = 0.2; // a name that the host must not have taken
    uniform vec2 position /* = vec2(0.1) */, flow /* = vec2(.2, 0.3) */;
    uniform ivec2 a, b;// =ivec2(1, 2);
    uniform highp int count; // = 3
    uniform bool isOn; // = 1
    // uniform float unused; // = 1.0
    uniform vec3 tint;
    float twice = 2. * strokes;
    vec3 texture(vec3 color) { return color; }`;
  const shader = flat(
    "texture(tint + vec3(twice, position.y + flow.y, isOn ? .1 * float(count + a.x + b.y) : 0.))",
    declarations,
  );
  const page = await open(held(), SIZE);
  await set(page, { shader });
  await assertShows(page, [102, 102, 153]);
  const compiles = await page.evaluate("seen.compiles");
  for (const uniforms of [
    { strokes: 0.5, flow: [0, 0.1], isOn: false },
    "strokes: 0,5; flow: vec2(0., .1); isOn: false;",
    '{"strokes": 0.5, "flow": [0, 0.1], "isOn": 0}',
    "strokes: 0; position: 0; flow: 0; isOn: false; tint: #ff3300",
  ]) {
    await set(page, { uniforms });
    await assertShows(page, [255, 51, 0], JSON.stringify(uniforms));
  }
  assert.deepEqual([page.warnings, await page.evaluate("seen.compiles")], [[], compiles]);

  await set(page, { uniforms: "strokez: 1; flow: 1 2 3" });
  await assertShows(page, [102, 102, 153]);
  assert.match(
    page.warnings.join("\n"),
    /strokez is not among the shader's: strokes, position.*\n.*flow is "1 2 3", which is no vec2$/,
  );
});

test("a file works as people save it", async () => {
  const commented = `// 遷移 — переход \\\n/* “Ω” */ precision mediump float;\nuniform float progress;\n${TINTED}`;
  const files = {
    "UTF-8 with a mark, and CRLF": Buffer.from(`\ufeff${commented.replaceAll("\n", "\r\n")}`),
    "UTF-16": Buffer.from(`\ufeff${commented}`, "utf16le"),
    "Shift JIS, whose last byte is a backslash": Buffer.concat([
      Buffer.from([47, 47, 0x95, 0x5c, 10]),
      Buffer.from(TINTED),
    ]),
    "pasted from a page": TINTED.replaceAll(" ", "\u00a0"),
    "GLSL ES 3.00": `#version 300 es\n${TINTED.replace("tint,", "tint * float(3 % 2),")}`,
  };
  const page = await open(held(), SIZE);
  for (const [i, [name, bytes]] of Object.entries(files).entries()) {
    server.routes[`/saved-${i}.glsl`] = (_, response) => response.end(bytes);
    assert.equal(await set(page, { shader: `/saved-${i}.glsl` }), null, name);
    await assertShows(page, [255, 128, 0], name);
  }
});

test("a shader that cannot be used gives one error that says why, and the built-in transition takes over", async () => {
  server.routes["/index.glsl"] = "<!doctype html><h1>Shop</h1>";
  server.routes["/long.glsl"] = TINTED + " ".repeat(500_000);
  const page = await open(held(), SIZE);
  const builtIn = await shot(page);
  const faults = [
    ["/missing.glsl", /\/missing\.glsl: .*status 404/],
    ["/index.glsl", /has to define vec4 transition/],
    ["/long.glsl", /longer than 100000 characters/],
    [`\n/* two\r\n three */${flat("oops")}`, /line 5: 'oops' : undeclared/],
    [TINTED.replace("}", ""), /line 3: /],
  ];
  for (const [shader, message] of faults) {
    assert.equal(await set(page, { shader: TINTED }), null);
    assert.match(await set(page, { shader }), message);
    assert.equal(difference(await shot(page), builtIn).max, 0);
  }
  assert.equal(page.errors.length, faults.length);

  await set(page, { shader: "/missing.glsl" });
  server.routes["/missing.glsl"] = TINTED;
  assert.equal(await set(page, { shader: "/missing.glsl" }), null);
  await assertShows(page, [255, 128, 0], "set again");
});

test("tags share one program, which is built ahead of a hover, survives a lost context and is freed with the last", async () => {
  const page = await open(tag("distortion", 'duration="60"').repeat(3));
  const counts = () => page.evaluate("settled().then(() => [seen.compiles, seen.objects])");
  const setAll = (shader) =>
    page.$$eval("yuragi-distortion", (tags, shader) => tags.forEach((tag) => (tag.shader = shader)), shader);
  const [compiles, objects] = await counts();
  await setAll("/tinted.glsl");
  assert.deepEqual(await counts(), [compiles + 2, objects + 1]);
  await setAll(null);
  assert.deepEqual(await counts(), [compiles + 2, objects]);

  await setAll("/tinted.glsl");
  const [built] = await counts();
  await page.mouse.move(100, 80);
  const isTinted = (png) => isNear(pixel(png, 100, 80), [255, 128, 0]);
  await eventually(page, null, isTinted);
  assert.equal((await counts())[0], built);

  await page.evaluate(
    "document.body.firstChild.progress = 0.5, seen.contexts[0].getExtension('WEBGL_lose_context').loseContext()",
  );
  await page.waitForFunction((built) => seen.compiles > built, built);
  await counts();
  assert.ok(isTinted(await shot(page)));
});

test("a slide's own shader and uniforms lead to it", async () => {
  const slides = `${pictures("red", "green")}<img src="/blue.png" data-uniforms="tint: 0 1 1"><img src="/yellow.png" data-shader="${flat("1, 0, 1")}">`;
  const page = await open(
    `<yuragi-distortion id="it" shader="/tinted.glsl" progress="0.5" style="width:200px;height:160px">${slides}</yuragi-distortion>`,
    SIZE,
  );
  for (const [index, color] of [
    [255, 128, 0],
    [0, 255, 255],
    [255, 0, 255],
    [255, 128, 0],
  ].entries()) {
    await set(page, { index });
    await assertShows(page, color, `from ${index}`);
  }
  await page.evaluate("(it.firstChild.dataset.uniforms = 'tint: 0'), settled()");
  await assertShows(page, [0, 0, 0]);
});

test("a shader that is slow to come holds a change up for a while only, and is used once it is there", async () => {
  const slow = gate("glsl");
  const page = await open(
    `<yuragi-distortion id="it" duration="0.1" style="width:200px;height:160px">${pictures("red", "green")}</yuragi-distortion>`,
    SIZE,
  );
  await page.evaluate((url) => ((it.shader = url), nextFrames().then(() => it.next())), slow.url);
  await shows(page, null, "green");
  slow.open(TINTED);
  await set(page, { progress: 0.5 });
  await assertShows(page, [255, 128, 0]);
});
