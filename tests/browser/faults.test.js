// When something fails the page keeps its content, one error says what to do, and what can recover does.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { eventually, open, server, shot, shows, stillTag, tag } from "../support/browser.js";
import { FIXTURES } from "../support/fixtures.js";
import { difference, region } from "../support/pixels.js";
import { serve } from "../support/server.js";

const WASM = readFileSync("dist/yuragi.wasm");
const pair = (first = "/red.png", second = "/blue.png") =>
  `<yuragi-distortion id="pair" duration="0.1"><img src="${first}" alt="First"><img src="${second}" alt=""></yuragi-distortion>`;
const CONTENT = `${pair()}<yuragi-flag id="flag" src="/green.png" paused></yuragi-flag><yuragi-flame id="flame" poster="/yellow.png" paused></yuragi-flame>`;

const elsewhere = await serve();
after(elsewhere.close);
afterEach(() => delete server.routes["/dist/yuragi.wasm"]);

async function assertOneError(page, pattern) {
  const messages = (await page.evaluate("settled()")).filter(Boolean);
  assert.match(messages[0], pattern);
  assert.equal(new Set(messages).size, 1);
  assert.equal(page.errors.length, 1, page.errors.join("\n"));
}

async function assertFallback(page, pattern) {
  await assertOneError(page, pattern);
  await shows(page, "#flag", "green");
  await shows(page, "#flame", "yellow");
  await shows(page, "#pair", "red");
  await page.hover("#pair");
  await shows(page, "#pair", "blue");
}

const drawsAgain = (page) =>
  page.waitForFunction("flame.shadowRoot.querySelector('canvas') && flag.shadowRoot.querySelector('canvas')");

test("without WebGL", async () => {
  const before = () => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
    window.heard = [];
    document.addEventListener(
      "error",
      (event) => heard.push([event.target.id, event.bubbles, event.error instanceof Error]),
      true,
    );
  };
  const page = await open(
    `${CONTENT}<yuragi-toon-fire id="text" text="Hot" style="color:red;font-size:40px"></yuragi-toon-fire>`,
    { before },
  );
  await assertFallback(page, /WebGL 2 is unavailable/);
  assert.ok(region(await shot(page, "#text")).share > 0.03);
  assert.deepEqual(
    (await page.evaluate("heard")).sort(),
    ["flag", "flame", "pair", "text"].map((id) => [id, false, true]),
  );
});

test("with a context that is lost from the start", async () => {
  const before = () => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      const context = getContext.apply(this, args);
      context?.getExtension?.("WEBGL_lose_context")?.loseContext();
      return context;
    };
  };
  await assertFallback(await open(CONTENT, { before }), /WebGL 2 is unavailable/);
});

test("under a strict CSP, without and then with 'wasm-unsafe-eval'", async () => {
  const policy = (more) => ({ headers: { "content-security-policy": `default-src 'self' ${more}` } });
  await assertFallback(await open(CONTENT, policy("")), /'wasm-unsafe-eval'/);

  const before = () => addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective));
  const page = await open(`${CONTENT}<yuragi-toon-fire text="Hot" paused></yuragi-toon-fire>`, {
    ...policy("'wasm-unsafe-eval'"),
    before,
  });
  assert.deepEqual(await page.evaluate("settled()"), [null, null, null, null]);
  assert.deepEqual(page.errors, []);
});

test("the wasm may have any content type, but not be a web page", async () => {
  server.routes["/dist/yuragi.wasm"] = (_, response) =>
    response.setHeader("content-type", "application/octet-stream").end(WASM);
  assert.deepEqual(await (await open(CONTENT)).evaluate("settled()"), [null, null, null]);
  server.routes["/dist/yuragi.wasm"] = "<!doctype html><title>App</title>";
  await assertFallback(await open(CONTENT), /yuragi\.wasm answered with something other than WebAssembly/);
});

test("a failed download is tried again", async () => {
  server.routes["/dist/yuragi.wasm"] = (request) => request.socket.destroy();
  const page = await open(CONTENT);
  await assertOneError(page, /could not download .*yuragi\.wasm/);
  delete server.routes["/dist/yuragi.wasm"];
  await drawsAgain(page);
  assert.deepEqual(await page.evaluate("settled()"), [null, null, null]);
});

test("a slow download leaves the pictures working, says so at length, and starts when it arrives", async () => {
  const asked = new Promise((resolve) => (server.routes["/dist/yuragi.wasm"] = (_, response) => resolve(response)));
  const before = () => {
    const wait = setTimeout;
    window.setTimeout = (callback, ms) =>
      ms >= 10_000 ? void (window.runOutOfPatience = callback) : wait(callback, ms);
  };
  const page = await open(CONTENT, { wait: false, before });
  const response = await asked;
  await page.hover("#pair");
  await shows(page, "#pair", "blue");
  await page.evaluate("runOutOfPatience()");
  await assertOneError(page, /still downloading/);
  response.end(WASM);
  await drawsAgain(page);
  await shows(page, "#pair", "blue");
});

for (const restores of [true, false]) {
  test(`a lost context that is ${restores ? "" : "never "}restored gives the same picture`, async () => {
    const page = await open(["flame", "distortion", "flag", "toon-fire"].map((name) => stillTag(name)).join(""));
    // A pose that the options alone would not give.
    await page.evaluate(
      "(flag = document.querySelector('yuragi-flag')).pose = { phases: [0.1, 0.7, 0.3, 0], zoom: 1.3 }",
    );
    await page.evaluate("settled()");
    const [before, draws] = [await shot(page), await page.evaluate("seen.draws")];
    await page.evaluate(async (restores) => {
      const lose = async (context) => {
        const extension = context.getExtension("WEBGL_lose_context");
        const lost = new Promise((resolve) =>
          context.canvas.addEventListener("webglcontextlost", () => setTimeout(resolve)),
        );
        extension.loseContext();
        await lost;
        if (restores) extension.restoreContext();
      };
      await Promise.all(seen.contexts.map(lose));
    }, restores);
    assert.deepEqual(await page.evaluate("settled()"), [null, null, null, null]);
    assert.ok((await page.evaluate("seen.draws")) >= draws + 4, "each is drawn again");
    assert.equal(await page.evaluate("seen.contexts.length"), restores ? 2 : 4);
    assert.ok(difference(await shot(page), before).mean < 0.05);
    await page.evaluate("document.querySelector('yuragi-flag').time = 9, settled()");
    assert.ok(difference(await shot(page), before).mean > 0.2);
    assert.deepEqual(page.errors, []);
  });
}

test("a mounted canvas says when its context stays lost, and draws again when it is restored", async () => {
  const page = await open("<canvas></canvas>");
  await page.evaluate(async () => {
    window.handle = (await import("/dist/yuragi.js")).mount(document.querySelector("canvas"), "kusudama", {
      paused: true,
    });
    await handle.ready;
  });
  const before = await shot(page);
  const message = await page.evaluate(() => {
    (window.extension = seen.contexts[0].getExtension("WEBGL_lose_context")).loseContext();
    return new Promise((resolve) => (document.querySelector("canvas").onerror = (event) => resolve(event.message)));
  });
  assert.match(message, /lost its WebGL context/);
  await page.evaluate("extension.restoreContext()");
  await eventually(page, undefined, (png) => difference(png, before).max === 0);
});

test("mount() refuses what it cannot use, without throwing", async () => {
  const page = await open("<canvas></canvas>");
  const messages = await page.evaluate(async () => {
    const { mount } = await import("/dist/yuragi.js");
    const canvas = document.querySelector("canvas");
    canvas.getContext("2d");
    const handles = [mount(null, "flame"), mount(canvas, "fire"), mount(canvas, "flame", { colour: "red" })];
    return Promise.all(handles.map(({ ready }) => ready.catch((error) => error.message)));
  });
  assert.match(messages[0], /takes a <canvas> and one of flame, distortion/);
  assert.equal(messages[1], messages[0]);
  assert.match(messages[2], /no other context/);
  assert.match(page.warnings[0], /colour: expected one of preset, color/);
});

/** An exception from GL unwinds through the wasm just as a trap does. */
const sabotage = (page, call, times) =>
  page.evaluate(
    ([call, times]) => {
      const original = WebGL2RenderingContext.prototype[call];
      WebGL2RenderingContext.prototype[call] = function (...args) {
        if (times-- > 0) throw new WebAssembly.RuntimeError("unreachable");
        return original.apply(this, args);
      };
    },
    [call, times],
  );

test("after a trap the wasm restarts and everything draws again", async () => {
  const page = await open(stillTag("flame", 'id="flame"') + stillTag("flag") + stillTag("distortion"));
  await page.evaluate("document.querySelector('yuragi-flag').pose = { time: 40, phases: [0.5, 0, 0, 0] }, settled()");
  const before = await shot(page);
  await sabotage(page, "drawElements", 1);
  await page.evaluate("flame.time = 2.3");
  await page.waitForFunction("seen.memories.length === 2");
  assert.deepEqual(await page.evaluate("settled()"), [null, null, null]);
  assert.ok(difference(await shot(page), before).mean < 0.05);
  assert.equal(page.errors.length, 1);
  assert.match(page.errors[0], /crashed/);
});

test("an effect that traps every time is set aside, and the others keep running", async () => {
  const page = await open(tag("toon-fire", 'id="fire"'));
  await sabotage(page, "uniformMatrix4fv", 1e9);
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), tag("flame"));
  await assertOneError(page, /crashed/);
  await page.waitForFunction((time) => fire.time > time + 0.3, await page.evaluate("fire.time"));
  assert.ok(region(await shot(page, "#fire")).share > 0.05);
  assert.equal(await page.evaluate("settled().then(() => seen.memories.length)"), 3);
});

test("a shader that does not compile gives the compiler's message, and the others keep running", async () => {
  const before = () => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, code) {
      shaderSource.call(this, shader, code.replace("linePx-toEdge", "nonesuch-toEdge"));
    };
  };
  const page = await open(stillTag("kusudama") + stillTag("flag"), { before });
  await assertOneError(page, /a shader did not compile: ERROR: 0:\d+: 'nonesuch'/);
  assert.ok(region(await shot(page, "yuragi-flag")).share > 0.1);
});

test("nothing asks about a program in the task that linked it, which would wait for the driver", async () => {
  const before = () => {
    const gl = WebGL2RenderingContext.prototype;
    const [fresh, { linkProgram }] = [new Set(), gl];
    Object.assign(window, { links: 0, waits: 0 });
    gl.linkProgram = function (program) {
      links++;
      fresh.add(program);
      setTimeout(() => fresh.delete(program));
      linkProgram.call(this, program);
    };
    for (const name of ["getProgramParameter", "getUniformLocation", "useProgram"]) {
      const original = gl[name];
      gl[name] = function (program, ...rest) {
        waits += fresh.has(program);
        return original.call(this, program, ...rest);
      };
    }
  };
  const page = await open(tag("flame", 'id="flame"') + tag("flag") + tag("toon-fire", 'id="fire"'), { before });
  await page.evaluate("flame.loop = 3, fire.text = 'Hot', settled()");
  const [linked, waited] = await page.evaluate("[links, waits]");
  assert.ok(linked >= 7, `${linked} links`);
  assert.equal(waited, 0);
});

test("a missing or truncated picture is named, and a good one mends it", async () => {
  server.routes["/cut-short.png"] = FIXTURES["/first.png"].subarray(0, 20);
  for (const url of ["/missing.png", "/cut-short.png"]) {
    for (const markup of [pair("/red.png", url), `<yuragi-flag src="${url}"></yuragi-flag>`]) {
      const page = await open(markup + stillTag("kusudama"));
      await assertOneError(page, RegExp(`could not load .*${url}; check`));
      assert.ok(region(await shot(page, "yuragi-kusudama")).share > 0.1);
      if (markup.includes("pair")) {
        await page.hover("#pair");
        await page.evaluate("nextFrames(20)");
        await shows(page, "#pair", "red");
      }
      await page.evaluate("(document.querySelector('img + img') ?? document.body.firstElementChild).src = '/blue.png'");
      assert.deepEqual(await page.evaluate("settled()"), [null, null]);
    }
  }
});

test("a picture that breaks off halfway is named too", async () => {
  const whole = FIXTURES["/first.png"];
  server.routes["/half.png"] = whole.subarray(0, whole.length / 2);
  await assertOneError(await open('<yuragi-flag src="/half.png"></yuragi-flag>'), /could not load \/half\.png/);
});

test("a picture from another origin without CORS stays plain and still fades", async () => {
  const page = await open(pair("/red.png", `${elsewhere.origin}/blue.png`));
  await assertOneError(page, /may not read http:.*blue\.png.*CORS/);
  await page.hover("#pair");
  await shows(page, "#pair", "blue");

  for (const markup of [
    `<yuragi-flag id="flag" src="URL"></yuragi-flag>`,
    `<yuragi-flag id="flag"><img src="URL"></yuragi-flag>`,
  ]) {
    const flag = await open(markup.replace("URL", `${elsewhere.origin}/green.png`));
    await assertOneError(flag, /may not read/);
    await shows(flag, "#flag", "green");
  }
});

test("one whose server allows CORS needs no crossorigin attribute, even with a stale cache", async () => {
  elsewhere.routes["/allowed.png"] = (request, response) => {
    if (request.headers.origin) response.setHeader("access-control-allow-origin", "*");
    response.setHeader("cache-control", "max-age=600").end(FIXTURES["/blue.png"]);
  };
  const page = await open(pair("/red.png", `${elsewhere.origin}/allowed.png`));
  assert.deepEqual(await page.evaluate("settled()"), [null]);
});

test("from file://, the inline build runs, and a local picture asks for a server", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "yuragi-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["red.png", "blue.png"]) writeFileSync(join(folder, name), FIXTURES[`/${name}`]);
  const script = `<script src="${pathToFileURL("dist/yuragi.inline.js")}"></script>`;
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html>${script}<body bgcolor="black">${pair("red.png", "blue.png")}${stillTag("flame")}`,
  );
  const page = await open("", { url: pathToFileURL(join(folder, "index.html")).href });
  await assertOneError(page, /serve the page over http/);
  await shows(page, "#pair", "red");
  assert.ok(region(await shot(page, "yuragi-flame")).share > 0.05);
});
