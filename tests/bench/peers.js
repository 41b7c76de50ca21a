// Yuragi beside what people would otherwise use, in one run.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { decibels, decode, region } from "../support/pixels.js";
import { flowmap, hoverEffect } from "./distortion.js";
import {
  bundled,
  cpu,
  LOADS,
  race,
  running,
  SAY_WHEN_SHOWN,
  serveGzipped,
  server,
  shownAt,
  withPage,
} from "./measure.js";
import { tag, YURAGI } from "./pictures.js";

async function flame() {
  const plain = await bundled("plain-flame");
  for (const [width, height, spacing] of [
    [300, 400, 0.5],
    [512, 512, 0.5],
    [1920, 1080, 0.5],
    [1920, 1080, 0.125],
  ]) {
    const scene = {
      yaw: 40,
      pitch: 15,
      distance: 6,
      fov: 45,
      spacing,
      noise: "/flame-noise.png",
      profile: "/profile.png",
    };
    const ours = (more) => YURAGI + tag("flame", { preset: "classic", ...scene, ...more });
    const size = { width, height };
    const still = (body) =>
      withPage(body, size, async (page) => {
        await page.waitForFunction("window.seen?.firstDraw");
        return decode(await page.screenshot());
      });
    const score = decibels(
      await still(`<script>heldTime = 7</script>${running(plain, scene)}`),
      await still(ours({ paused: "", time: 7 })),
    );
    const label = `classic flame, ${width} × ${height}, spacing ${spacing}, ${score.toFixed(1)} dB | the original method in plain WebGL`;
    await race(label, "ms", cpu(running(plain, scene), size), cpu(ours(), size));
  }
}

async function threeFire() {
  const scene = { size: [2, 4, 2], pitch: 8, distance: 6, fov: 45 };
  const [peer, ours] = [
    running(await bundled("three-fire"), { ...scene, profile: "/profile.png" }),
    YURAGI + tag("flame", scene),
  ];
  await race("default flame, 1280 × 720 | @wolffo/three-fire", "ms", cpu(peer), cpu(ours));

  for (const file of ["yuragi.js", "yuragi.wasm"]) serveGzipped(`/dist/${file}`, readFileSync(`dist/${file}`));
  const firstFrame = (body) => () => withPage(SAY_WHEN_SHOWN + body, { width: 400, height: 400, megabits: 4 }, shownAt);
  const label = "first flame frame, cold cache, 4 Mbit/s | @wolffo/three-fire";
  await race(label, "ms", firstFrame(peer), firstFrame(ours), LOADS);
}

async function threeScenes() {
  const peer = await bundled("three-scenes");
  const scenes = {
    flag: [{ preset: "classic" }, { src: "/photo-0.jpg", distance: 1.2, fov: 45 }],
    "toon-fire": [{ preset: "classic" }, { noise: "/tongues.png" }],
    kusudama: [{}, { pitch: 18, distance: 4, fov: 30 }],
  };
  for (const [name, [own, both]] of Object.entries(scenes)) {
    await race(
      `${name}, 1280 × 720 | the same on three.js`,
      "ms",
      cpu(running(peer, name, both)),
      cpu(YURAGI + tag(name, { ...own, ...both })),
    );
  }
}

async function scenes() {
  const url = await bundled("fires");
  const scene = (more) => cpu(running(url, { profile: "/profile.png", ...more }));
  const seven = { centres: [[0, 0, 2], ...[-6, -4, -2, 2, 4, 6].map((x) => [x, 0, -Math.abs(x) / 2])] };
  await race(
    "seven fires in a three.js scene | @wolffo/three-fire",
    "ms",
    scene({ ...seven, isPeer: true }),
    scene(seven),
  );
  // Each a tenth as wide and as tall on screen as the one, so that together they have its pixels.
  const far = Array.from({ length: 100 }, (_, i) => [4.4 * (i % 20) - 42, 9 * Math.floor(i / 20) - 18, -81]);
  // A small flame shades every pixel, and a large one only does so when it is `exact`.
  for (const quality of ["auto", "exact"]) {
    await race(
      `100 distant torches | one fire with as many pixels, at ${quality} quality`,
      "ms",
      scene({ centres: [[0, 0, 0]], quality }),
      scene({ centres: far }),
    );
  }
}

/** A wall beside a single flame, for each pixel that is lit; and a headline on a small page and on a large one. */
async function fires() {
  const still = { paused: "", time: 3 };
  const lit = (options) =>
    withPage(YURAGI + tag("flame", { ...options, ...still }), {}, async (page) => {
      await page.evaluate(
        "customElements.whenDefined('yuragi-flame').then(() => document.querySelector('yuragi-flame').ready)",
      );
      return region(decode(await page.screenshot())).share * 1280 * 720;
    });
  const perPixel = (options) => async () =>
    (1e5 * (await cpu(YURAGI + tag("flame", options))())) / (await lit(options));
  await race(
    "a wall, for each 100,000 lit pixels | the default flame",
    "ms",
    perPixel({}),
    perPixel({ shape: "wall" }),
  );
  const headline = `${YURAGI}<h1 style="margin:90px;font-size:60px"><yuragi-flame burn>Feel the<br>real burn</yuragi-flame></h1>`;
  await race(
    "a burning headline at 2560 × 1440 | at 640 × 360",
    "ms",
    cpu(headline, { width: 640, height: 360 }),
    cpu(headline, { width: 2560, height: 1440 }),
  );
}

async function spheres() {
  const url = await bundled("spheres");
  const time = (who, side) => () =>
    withPage("", {}, (page) => page.evaluate(`import("${url}").then(({ time }) => time("${who}", ${side}))`));
  for (const side of [16, 256, 1024]) {
    await race(
      `\`kusudamaGeometry\`, ${side}² | three.js's \`SphereGeometry\``,
      "ms",
      time("three", side),
      time("yuragi", side),
    );
  }
}

export const PEERS = {
  flame,
  "three-fire": threeFire,
  "hover-effect": hoverEffect,
  flowmap,
  "three-scenes": threeScenes,
  scenes,
  fires,
  spheres,
};

export async function weight() {
  const bytes = async (url) => gzipSync(await (await fetch(server.origin + url)).arrayBuffer(), { level: 9 }).length;
  for (const folder of ["", "flame/", "distortion/", "flag/", "toon-fire/", "kusudama/", "scene/"]) {
    const [script, wasm, module, base64, inline] = await Promise.all(
      ["js", "wasm", "bundler.js", "wasm.js", "inline.js"].map((ending) => bytes(`/dist/${folder}yuragi.${ending}`)),
    );
    console.log(`| dist/${folder} | ${script + wasm} | ${module + base64} | ${inline} |`);
  }
  console.log(`| three-fire | ${await bytes(await bundled("three-fire"))} |`);
}
