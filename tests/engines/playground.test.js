// Drives the playground in each browser, decodes what it saves, and holds that against the preview.

import { strFromU8, unzipSync } from "fflate";
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { FIXTURES } from "../support/fixtures.js";
import { centre, decode, difference, isNear, pixel, region } from "../support/pixels.js";
import { spy } from "../support/spy.js";
import { pinStage } from "../support/stage.js";
import { installIn } from "../../tools/install.ts";
import { launch } from "./launch.js";
import { NAMES, server } from "./pages.js";

installIn(import.meta.dirname);
const { validateBytes } = await import("gltf-validator");

const [WIDTH, HEIGHT] = [120, 80];
const WINDOW = { width: 600, height: 400 };
const LOOP = { seconds: 1, fps: 10 };
const FRAMES = 10;
const [DARK, LIGHT, WHITE] = [
  [6, 8, 26],
  [250, 241, 223],
  [255, 255, 255],
];

const folder = mkdtempSync(join(tmpdir(), "yuragi-"));
after(() => (server.close(), rmSync(folder, { recursive: true })));
server.routes["/www/playground.html"] = readFileSync("www/playground.html", "utf8").replace(
  "<head>",
  `<head><script>(${spy})()</script>`,
);
server.routes["/blank"] = "<!doctype html>";

function crop(png, left, top, width = WIDTH, height = HEIGHT) {
  const part = new PNG({ width, height });
  PNG.bitblt(png, part, left, top, width, height, 0, 0);
  return part;
}

/** A picture with straight alpha, as a page of this colour would show it. */
const over = (ground, { width, height, data }) => ({
  width,
  height,
  data: Uint8ClampedArray.from(data, (level, i) =>
    i % 4 === 3 ? 255 : ground[i % 4] + ((level - ground[i % 4]) * data[i | 3]) / 255,
  ),
});

function assertAlike(a, b, tolerance, what) {
  const { mean } = difference(a, b);
  assert.ok(mean <= tolerance, `${what} differs by ${mean} levels on average`);
}

function assertLoops(frames) {
  assert.equal(frames.length, FRAMES);
  const steps = frames
    .map((frame) => over(DARK, frame))
    .map((frame, i, all) => difference(frame, all[(i + 1) % FRAMES]).mean);
  const seam = steps.pop();
  assert.ok(Math.max(...steps) > 0.5, "it moves");
  // In steady motion the seam is as likely as any other step to be the largest, by a little.
  assert.ok(seam <= 1.15 * Math.max(...steps), `the seam is ${seam}, and the other steps ${steps}`);
}

function gifFrames(bytes) {
  const gif = new GifReader(bytes);
  assert.equal(gif.loopCount(), 0, "it repeats for ever");
  return Array.from({ length: gif.numFrames() }, (_, i) => {
    const data = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(i, data);
    assert.equal(gif.frameInfo(i).delay, 100 / LOOP.fps);
    return { width: gif.width, height: gif.height, data };
  });
}

const fromDataUrl = (url) => Buffer.from(url.split(",")[1], "base64");

/** Always Chromium, so that a browser cannot undo its own mistake in a video. */
let player;
before(async () => (player = await launch("chromium")));
after(() => player.close());

/** Counted by a demuxer, and shown by a browser's own player. */
async function videoFrames(bytes) {
  const track = await new Input({ formats: ALL_FORMATS, source: new BufferSource(bytes) }).getPrimaryVideoTrack();
  server.routes["/video"] = bytes;
  await player.open(`${server.origin}/blank`);
  const { duration, urls } = await player.evaluate(
    async (count) => {
      const video = document.createElement("video");
      const presented = () => new Promise((resolve) => video.requestVideoFrameCallback(resolve));
      video.src = URL.createObjectURL(await (await fetch("/video")).blob());
      await presented();
      const urls = [];
      for (let i = 0; i < count; i++) {
        if (i) await Promise.all([presented(), (video.currentTime = ((i + 0.5) * video.duration) / count)]);
        const canvas = Object.assign(document.createElement("canvas"), {
          width: video.videoWidth,
          height: video.videoHeight,
        });
        canvas.getContext("2d").drawImage(video, 0, 0);
        urls.push(canvas.toDataURL());
      }
      return { duration: video.duration, urls };
    },
    (await track.computePacketStats()).packetCount,
  );
  assert.ok(Math.abs(duration - LOOP.seconds) < 0.01, `it lasts ${duration} s`);
  return urls.map((url) => decode(fromDataUrl(url)));
}

/** Each frame of the atlas's animation as PixiJS draws it on white, at twice its size. */
async function pixiFrames(files, effect) {
  for (const [name, bytes] of Object.entries(files)) server.routes[`/${name}`] = bytes;
  await player.open(`${server.origin}/blank`);
  const urls = await player.evaluate(
    async (atlas, effect, width, height) => {
      const { Application, Assets, Sprite } = await import("/tests/engines/node_modules/pixi.js/dist/pixi.min.mjs");
      const app = new Application();
      await app.init({ width, height, background: "white", preference: "webgl", autoStart: false });
      const sprite = app.stage.addChild(new Sprite({ scale: 2 }));
      return (await Assets.load(atlas)).animations[effect].map((texture) => {
        sprite.texture = texture;
        app.render();
        return app.canvas.toDataURL();
      });
    },
    `/${Object.keys(files).find((name) => name.endsWith(".json"))}`,
    effect,
    2 * WIDTH,
    2 * HEIGHT,
  );
  return urls.map((url) => decode(fromDataUrl(url)));
}

/** The model's own colours, with no light, from the front. */
async function modelShot(bytes) {
  server.routes["/model.glb"] = bytes;
  server.routes["/viewer"] =
    '<!doctype html><script type="importmap">{"imports":{"three":"/node_modules/three/build/three.module.js"}}</script>';
  await player.open(`${server.origin}/viewer`);
  const url = await player.evaluate(
    async (width, height) => {
      const THREE = await import("three");
      const { GLTFLoader } = await import("/node_modules/three/examples/jsm/loaders/GLTFLoader.js");
      const { scene } = await new GLTFLoader().loadAsync("/model.glb");
      const renderer = new THREE.WebGLRenderer({ alpha: true });
      renderer.setSize(width, height);
      renderer.render(
        scene.add(new THREE.AmbientLight("white", Math.PI)),
        new THREE.PerspectiveCamera(30, width / height).translateZ(5),
      );
      return renderer.domElement.toDataURL();
    },
    WIDTH,
    HEIGHT,
  );
  return decode(fromDataUrl(url));
}

for (const engine of ["chromium", "firefox"]) {
  describe(engine, () => {
    let browser;
    let visits = 0;
    before(async () => {
      // Firefox would otherwise fill the home folder with what it saves.
      const prefs = {
        "browser.download.folderList": 2,
        "browser.download.dir": folder,
        "browser.download.alwaysOpenPanel": false,
      };
      browser = await launch(engine, { ...WINDOW, prefs });
    });
    after(() => browser.close());

    async function until(expression) {
      for (let tries = 0; !(await browser.evaluate(`!!(${expression})`)); tries++) {
        assert.ok(tries < 2000, `never ${expression}`);
        await setTimeout(30);
      }
    }

    async function open(settings) {
      await browser.open(`${server.origin}/www/playground.html?${visits++}#box=${WIDTH}x${HEIGHT}&${settings}`);
      await until('document.querySelector("#controls details")');
    }

    async function preview() {
      await browser.evaluate(pinStage, true);
      const png = crop(await browser.screenshot(), 0, 0);
      await browser.evaluate(pinStage, false);
      return png;
    }

    async function drop(name, bytes) {
      await browser.evaluate(
        (name, bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type: "image/png" }));
          dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
        },
        name,
        [...bytes],
      );
      await until(`document.querySelector("#embed-hint").textContent.includes(${JSON.stringify(name)})`);
    }

    /** With the real pointer, as copying and saving need. */
    async function click(button) {
      const middle = await browser.evaluate(async (button) => {
        document.querySelector(button).scrollIntoView({ block: "end" });
        await window.settled();
        const { x, y, width, height } = document.querySelector(button).getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
      }, button);
      await browser.pointer.move(...middle);
      await browser.pointer.down();
      await browser.pointer.up();
    }

    /** Gives the files that `status` offers after a click, by name. */
    async function saveBy(button, status) {
      await browser.evaluate((status) => document.querySelector(status).replaceChildren(), status);
      await click(button);
      await until(`/[^…]$/.test(document.querySelector("${status}").textContent)`);
      assert.match(await browser.evaluate(`document.querySelector("${status}").textContent`), /Saved/);
      const files = await browser.evaluate(
        (status) =>
          Promise.all(
            [...document.querySelectorAll(`${status} a`)].map(async ({ download, href }) => [
              download,
              (await (await fetch(href)).bytes()).toBase64(),
            ]),
          ),
        status,
      );
      return Object.fromEntries(files.map(([name, base64]) => [name, Buffer.from(base64, "base64")]));
    }

    async function save(format, fields = {}) {
      await browser.evaluate(
        (format, fields) => {
          for (const radio of ["#way-file", `[name=format][value=${format}]`]) document.querySelector(radio).click();
          for (const [name, value] of Object.entries(fields)) {
            const input = document.querySelector("#export").elements[name];
            input[typeof value === "boolean" ? "checked" : "value"] = value;
            input.dispatchEvent(new Event("input", { bubbles: true }));
          }
        },
        format,
        fields,
      );
      return saveBy("#save", "#export-status");
    }

    const only = (files) => Object.values(files)[0];

    test("a PNG is the preview, with straight alpha; a headline keeps its letters", async () => {
      for (const settings of ["effect=flame&time=4", "effect=toon-fire&burn&words=Hot"]) {
        await open(`${settings}&paused&backdrop=light`);
        const png = decode(only(await save("png")));
        assert.ok(region(png, (r, g, b, a) => a < 8).share > 0.2 && region(png, (r, g, b, a) => a > 200).share > 0.03);
        assertAlike(over(LIGHT, png), await preview(), 1, settings);
      }
    });

    test("a sprite sheet starts as the preview and loops, as its atlas cuts it", async () => {
      for (const name of NAMES) {
        await open(`effect=${name}&paused`);
        const files = await save("sheet", LOOP);
        const { frames, animations, meta } = JSON.parse(Object.values(files)[1]);
        const sheet = decode(files[meta.image]);
        assert.deepEqual(meta.size, { w: sheet.width, h: sheet.height });
        const played = animations[name]
          .map((key) => frames[key].frame)
          .map(({ x, y, w, h }) => crop(sheet, x, y, w, h));
        assertLoops(played);
        assertAlike(over(DARK, played[0]), await preview(), name === "distortion" ? 6 : 1, name);
      }
    });

    test("PixiJS plays a wall's sheet at twice its size, with no line from the next frame", async () => {
      await open("effect=toon-fire&shape=wall&height=0.6&paused");
      const frames = await pixiFrames(await save("sheet", LOOP), "toon-fire");
      assertLoops(frames);
      for (const frame of frames) {
        const { top, bottom } = region(frame, (r, g, b) => b < 250);
        assert.ok(top > 4 && bottom === 2 * HEIGHT, `the fire runs from ${top} to ${bottom}`);
        assert.ok(pixel(frame, WIDTH, 2 * HEIGHT - 1)[2] < 100, "its base is not thinned");
      }
    });

    test("a GIF starts as the preview and loops, and its flat colours stay flat", async () => {
      await open("effect=toon-fire&speed=0.4&time=5&paused");
      const [frames, previewed] = [gifFrames(only(await save("gif", LOOP))), await preview()];
      assertLoops(frames);
      assertAlike(frames[0], previewed, 0.5, "the first frame");
      for (const color of [DARK, [0xe8, 0x35, 0x1e], [0xff, 0x8c, 0x1a], [0xff, 0xe1, 0x4d]]) {
        const share = (png) => region(png, (...levels) => isNear(levels, color, 0)).share;
        assert.ok(share(previewed) > 0.003 && share(frames[0]) > 0.95 * share(previewed), `${color}`);
      }
      const [cutOut] = gifFrames(only(await save("gif", { isTransparent: true })));
      assertAlike(over(DARK, cutOut), previewed, 2.5, "the transparent one");
      assert.equal(pixel(cutOut, 0, 0)[3], 0);
    });

    test("the distortion's loop goes there and back in the time asked, at the pace of its options", async () => {
      await open("effect=distortion&easing=linear&duration=2");
      const frames = gifFrames(only(await save("gif", LOOP)));
      assertLoops(frames);
      assert.ok(difference(frames[0], frames[5]).mean > 40, "day turns to night");
      assertAlike(frames[3], frames[7], 1, "the way back");
      // Three tenths of five seconds, less the first quarter of a second at rest, is this far into two.
      await open("effect=distortion&progress=0.625");
      assertAlike(frames[3], await preview(), 7, "the fourth frame");
    });

    test("a video has the preview's colours, and loops", async () => {
      await open("effect=flag&color=%2314c13c&light=0&pole=none&paused&backdrop=light");
      const [[name, bytes]] = Object.entries(await save("video", LOOP));
      assert.match(name, /^yuragi-flag\.(mp4|webm)$/);
      const [frames, previewed] = [await videoFrames(bytes), await preview()];
      assertLoops(frames);
      assertAlike(frames[0], previewed, 8, "the first frame, with its softer edges,");
      assert.ok(isNear(centre(frames[0]), centre(previewed), 5), `${centre(frames[0])} is ${centre(previewed)}`);
      assert.ok(isNear(pixel(frames[0], 1, 1), LIGHT, 4));
    });

    test("on white, a transparent video of the flame is as its PNG", async () => {
      await open("effect=flame&preset=bonfire&loop=1&paused");
      const png = over(WHITE, decode(only(await save("png"))));
      const frames = await videoFrames((await save("video", { ...LOOP, isTransparent: true }))["yuragi-flame.webm"]);
      assertLoops(frames);
      assertAlike(over(WHITE, frames[0]), png, 3, "the first frame");
      assert.ok(region(over(WHITE, frames[0]), (red) => red < 225).share < 0.002, "it has no soot");
    });

    test("the model is valid glTF, with the preview's papers under a transparent picture too", async () => {
      /** Which of red, blue and white a pixel is under any light, or else nothing. */
      const kinds = ({ data }) =>
        Array.from({ length: WIDTH * HEIGHT }, (_, i) => `${[data[4 * i] > 90, data[4 * i + 2] > 90]}`);
      for (const [colors, picture] of [
        ["red+blue+black"],
        ["red+blue+black", "/cut-out.png"],
        ["red+transparent+black"],
      ]) {
        await open(`effect=kusudama&columns=8&rows=4&spikes=0.2&colors=${colors}&paused&pitch=0&distance=5`);
        if (picture) await drop("cut-out.png", FIXTURES[picture]);
        const bytes = only(await save("gltf"));
        const { issues } = await validateBytes(new Uint8Array(bytes));
        assert.deepEqual(
          issues.messages.filter(({ severity }) => severity < 2),
          [],
        );
        const [model, previewed] = [kinds(over(DARK, await modelShot(bytes))), kinds(await preview())];
        const wrong = model.filter((kind, i) => kind !== previewed[i]).length / model.length;
        assert.ok(wrong < 0.04 && new Set(model).size > 1, `${wrong} of ${colors} ${picture} differs`);
      }
    });

    test("code with a sample in it is copied", async () => {
      await open("effect=flag&src=pictures/flag.svg&paused");
      await browser.evaluate(() => {
        const button = document.querySelector("#copy-code");
        new MutationObserver(() => (window.isCopied ||= button.textContent === "Copied")).observe(button, {
          childList: true,
        });
      });
      await click("#copy-code");
      await until("window.isCopied");
    });

    test("the visitor's picture outlives a reload", async () => {
      await open("effect=distortion");
      await drop("green.png", FIXTURES["/green.png"]);
      const before = await preview();
      await browser.reload();
      await until('document.querySelector("#controls details")');
      assertAlike(await preview(), before, 0, "the preview");
    });

    for (const name of NAMES) {
      test(`the ${name}'s page works from disk and from a server, with the visitor's picture`, async () => {
        await open(
          `effect=${name}&${name === "distortion" ? "slides=coast-dusk&progress=0.5" : "paused&time=2"}${name === "flag" ? "&fabric=simulated" : ""}`,
        );
        await drop(`my café #1, ${name}.png`, FIXTURES[name.match(/flame|fire/) ? "/cut-out.png" : "/first.png"]);
        const files = unzipSync(only(await saveBy("#download", "#download-status")));
        assert.deepEqual(Buffer.from(files["yuragi.wasm"]), readFileSync(`dist/${name}/yuragi.wasm`));
        assert.ok(!strFromU8(files["index.html"]).includes("data:"), "the page can be edited");
        const previewed = await preview();

        const unpacked = `${engine}-${name}`;
        for (const [path, bytes] of Object.entries(files)) {
          mkdirSync(dirname(join(folder, unpacked, path)), { recursive: true });
          writeFileSync(join(folder, unpacked, path), bytes);
          server.routes[`/${unpacked}/${path.split("/").map(encodeURIComponent).join("/")}`] = Buffer.from(bytes);
        }
        for (const url of [
          pathToFileURL(join(folder, unpacked, "index.html")).href,
          `${server.origin}/${unpacked}/index.html`,
        ]) {
          await browser.open(url);
          await browser.evaluate(async (tag) => {
            // Into the corner, on whole pixels.
            document.body.style.placeItems = "start";
            await customElements.whenDefined(tag);
            await document.querySelector(tag).ready;
            await new Promise(requestAnimationFrame);
          }, `yuragi-${name}`);
          assertAlike(crop(await browser.screenshot(), 0, 0), previewed, 0.1, url);
        }
      });
    }
  });
}
