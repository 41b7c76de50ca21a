import { NodeIO } from "@gltf-transform/core";
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { EFFECTS, open, server } from "../support/browser.js";
import { decode, difference, isNear, pixel, region } from "../support/pixels.js";

const LOOP = { Width: 96, Height: 64, Seconds: 1, "Frame rate": 10 };
const FRAMES = 10;
const DARK_BACKDROP = [6, 8, 26, 255];

const playground = (hash) =>
  open("", { url: `/www/playground.html#${hash}`, reducedMotion: "reduce", width: 500, height: 700 });

async function start(page, format, fields = {}) {
  const form = page.locator("#export");
  await form.getByRole("radio", { name: format }).check();
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === "boolean") await form.getByLabel(name).setChecked(value);
    else await form.getByLabel(name).fill(`${value}`);
  }
  await page.click("#save");
}

const outcome = (page) => page.locator("#export-status", { hasNotText: /^Drawing…$|^$/ }).textContent();

/** The downloaded files, by name. */
async function save(page, format, fields) {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await start(page, format, fields);
  assert.match(await outcome(page), /^Saved/);
  const count = await page.locator("#export-status a").count();
  while (downloads.length < count) await page.waitForEvent("download");
  return Object.fromEntries(
    await Promise.all(downloads.map(async (each) => [each.suggestedFilename(), readFileSync(await each.path())])),
  );
}

/** Colour under transparent pixels is arbitrary, so steps are measured on what would be seen. */
const premultiplied = ({ width, height, data }) => ({
  width,
  height,
  data: Uint8Array.from(data, (level, i) => (i % 4 === 3 ? level : (level * data[i | 3]) / 255)),
});

function assertLoops(frames, count = FRAMES) {
  assert.equal(frames.length, count);
  assert.deepEqual([frames[0].width, frames[0].height], [LOOP.Width, LOOP.Height]);
  const steps = frames.map(premultiplied).map((frame, i, all) => difference(frame, all[(i + 1) % count]).mean);
  const seam = steps.pop();
  assert.ok(Math.max(...steps) > 0.5, "it moves");
  // In steady motion the seam is as likely as any other step to be the largest, by a little.
  assert.ok(seam <= 1.15 * Math.max(...steps), `the seam is ${seam}, and the other steps ${steps}`);
}

function assertCutOut(frame) {
  assert.ok(region(frame, (r, g, b, a) => a < 8).share > 0.2, "the background is transparent");
  assert.ok(region(frame, (r, g, b, a) => a > 200).share > 0.01, "the effect is not");
}

function gifFrames(bytes) {
  const gif = new GifReader(bytes);
  assert.equal(gif.loopCount(), 0, "it repeats for ever");
  return Array.from({ length: gif.numFrames() }, (_, i) => {
    const data = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(i, data);
    assert.equal(gif.frameInfo(i).delay, 10);
    return { width: gif.width, height: gif.height, data };
  });
}

/** Counted by a demuxer, and decoded by the browser's own player. */
async function videoFrames(page, bytes) {
  const track = await new Input({ formats: ALL_FORMATS, source: new BufferSource(bytes) }).getPrimaryVideoTrack();
  const { packetCount } = await track.computePacketStats();
  server.routes["/video"] = bytes;
  const { duration, urls } = await page.evaluate(async (count) => {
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
  }, packetCount);
  assert.ok(Math.abs(duration - LOOP.Seconds) < 0.01, `it lasts ${duration} s`);
  return urls.map((url) => decode(Buffer.from(url.split(",")[1], "base64")));
}

test("a PNG has the asked size and soft alpha, and loads no encoder", async () => {
  const page = await playground("effect=flame");
  const png = decode((await save(page, "PNG", { Width: 90, Height: 120 }))["yuragi-flame.png"]);
  assert.deepEqual([png.width, png.height], [90, 120]);
  assertCutOut(png);
  assert.ok(region(png, (r, g, b, a) => a > 30 && a < 200).share > 0.01);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    loaded.filter((url) => /\/(gif|video|gltf)-/.test(url)),
    [],
  );
});

for (const { name } of EFFECTS) {
  test(`the ${name}'s sprite sheet loops, as its atlas cuts it`, async () => {
    const files = await save(await playground(`effect=${name}`), "Sprite sheet", LOOP);
    const { frames, animations, meta } = JSON.parse(files[`yuragi-${name}-sheet.json`]);
    const sheet = decode(files[meta.image]);
    assert.deepEqual(meta.size, { w: sheet.width, h: sheet.height });
    assert.equal(Object.keys(frames).length, FRAMES);
    const played = animations[name].map((key) => {
      const { x, y, w, h } = frames[key].frame;
      const frame = new PNG({ width: w, height: h });
      PNG.bitblt(sheet, frame, x, y, w, h, 0, 0);
      return frame;
    });
    assertLoops(played, name === "distortion" ? 2 * FRAMES - 2 : FRAMES);
    if (name !== "distortion") played.forEach(assertCutOut);
  });
}

test("a GIF loops on the backdrop, at any speed", async () => {
  const frames = gifFrames(
    (await save(await playground("effect=flame&speed=0.4&time=5"), "GIF", LOOP))["yuragi-flame.gif"],
  );
  assertLoops(frames);
  for (const frame of frames) assert.deepEqual(pixel(frame, 0, 0), DARK_BACKDROP);
});

test("a GIF can be transparent", async () => {
  const files = await save(await playground("effect=toon-fire&text=Hot"), "GIF", { ...LOOP, Transparent: true });
  const frames = gifFrames(files["yuragi-toon-fire.gif"]);
  assertLoops(frames);
  frames.forEach(assertCutOut);
});

test("the distortion's GIF goes there and back", async () => {
  const frames = gifFrames((await save(await playground("effect=distortion"), "GIF", LOOP))["yuragi-distortion.gif"]);
  assertLoops(frames);
  assert.ok(difference(frames[0], frames[5]).mean > 40, "day turns to night");
  assert.ok(difference(frames[3], frames[7]).mean < 1, "and comes back the same way");
});

test("a video loops on the backdrop", async () => {
  const page = await playground("effect=flag&backdrop=light");
  const [[name, bytes]] = Object.entries(await save(page, "Video", LOOP));
  assert.match(name, /^yuragi-flag\.(mp4|webm)$/);
  const frames = await videoFrames(page, bytes);
  assertLoops(frames);
  assert.ok(isNear(pixel(frames[0], 95, 63), [250, 241, 223, 255], 10));
});

test("a transparent video keeps its alpha", async () => {
  const page = await playground("effect=toon-fire");
  const files = await save(page, "Video", { ...LOOP, Transparent: true });
  const frames = await videoFrames(page, files["yuragi-toon-fire.webm"]);
  assertLoops(frames);
  frames.forEach(assertCutOut);
});

async function modelParts(hash) {
  const files = await save(await playground(`effect=kusudama&${hash}`), "glTF");
  const model = await new NodeIO().readBinary(new Uint8Array(files["yuragi-kusudama.glb"]));
  return model.getRoot().getDefaultScene().listChildren()[0].getMesh().listPrimitives();
}

test("the kusudama's model has its shape and its two papers", async () => {
  const parts = await modelParts("columns=12&rows=6&spikes=0.5&colors=red+blue+black");
  assert.deepEqual(
    parts.map((part) => part.getIndices().getCount() / 3),
    [60, 60],
  );
  assert.deepEqual(
    parts.map((part) => `${part.getMaterial().getBaseColorFactor()}`),
    ["1,0,0,1", "0,0,1,1"],
  );
  assert.equal(parts[0].getAttribute("POSITION").getMax([])[1], 1.5);
});

test("the model carries its texture", async () => {
  const [part, ...others] = await modelParts("texture=pictures/washi.svg");
  assert.equal(others.length, 0);
  assert.ok(region(decode(part.getMaterial().getBaseColorTexture().getImage())).share > 0.9);
});

test("a request past a limit is refused, naming the limit, with nothing drawn", async () => {
  const page = await playground("effect=flame");
  assert.equal(await page.getByRole("radio", { name: "glTF" }).count(), 0);
  for (const [format, fields, message] of [
    ["PNG", { Width: 4097 }, /width is 4097.* 4096/],
    ["PNG", { Width: "" }, /width is empty/],
    ["GIF", { ...LOOP, Height: 1025 }, /height is 1025.* 1024/],
    ["Video", { ...LOOP, Seconds: 31, "Frame rate": 30 }, /frames is 930.* 900/],
    ["Sprite sheet", { ...LOOP, Width: 3000, Height: 3000 }, /sheet would be .* 8192/],
  ]) {
    await start(page, format, fields);
    assert.match(await page.textContent("#export-status"), message);
    assert.equal(await page.locator("#progress").isVisible(), false);
  }
});

for (const format of ["Sprite sheet", "Video"]) {
  test(`a long ${format.toLowerCase()} shows progress and can be cancelled`, async () => {
    const page = await playground("effect=flame");
    let downloads = 0;
    page.on("download", () => downloads++);
    // Cancelled from within the page, so that it cannot finish first however fast the machine is.
    await page.evaluate(() => {
      const progress = document.querySelector("#progress");
      const cancel = () => progress.value > 0 && document.querySelector("#cancel:not([hidden])").click();
      new MutationObserver(cancel).observe(progress, { attributes: true });
    });
    await start(page, format, { ...LOOP, Seconds: 60 });
    assert.equal(await outcome(page), "Cancelled.");
    assert.equal(downloads, 0);
    assert.equal(await page.locator("yuragi-flame").count(), 1, "its copy of the tag is gone");
    assert.equal(await page.locator("#save").isVisible(), true);
  });
}
