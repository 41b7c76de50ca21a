// Each `classic` preset gives the picture of its original's formula.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, server, shot } from "../support/browser.js";
import { FIXTURES, paint } from "../support/fixtures.js";
import * as original from "../support/originals.js";
import { decibels, decode, isNear, pixel, region } from "../support/pixels.js";
import { random } from "../support/random.js";

const [WIDTH, HEIGHT] = [240, 160];
const { between } = random(7);
const picture = (name) => decode(server.routes[`/${name}.png`] ?? FIXTURES[`/${name}.png`]);
const wave = (turns) => 0.5 + 0.5 * Math.sin(2 * Math.PI * turns);

server.routes["/profile.png"] = paint(32, 64, (r, v) => {
  const glow = 90 * Math.exp(-(((r - 0.6 * Math.sin(Math.PI * v)) / 0.18) ** 2)) * Math.min(1, 6 * v);
  return [glow, glow * (1 - v), glow * 0.1];
});
server.routes["/clouds.png"] = paint(128, 128, (u, v) =>
  Array(3).fill(25 + 130 * wave(3 * u + wave(2 * v)) + 80 * wave(2 * u + 3 * v)),
);

async function classic(name, options, children = "") {
  const attributes = Object.entries(options).map(([key, value]) => `${key}="${value}"`);
  const markup = `<yuragi-${name} preset="classic" paused ${attributes.join(" ")} style="width:100vw;height:100vh">${children}</yuragi-${name}>`;
  return shot(await open(markup, { width: WIDTH, height: HEIGHT }));
}

/** Of the pixels that are lit in either picture, the share that are alike. Smooth edges make up the rest. */
function alike(a, b) {
  const pairs = Array.from({ length: WIDTH * HEIGHT }, (_, i) => [a, b].map((png) => pixel(png, i % WIDTH, i / WIDTH)));
  const lit = pairs.filter((pair) => pair.some((color) => !isNear(color, [0, 0, 0])));
  assert.ok(lit.length > 5000);
  return lit.filter(([x, y]) => isNear(x, y, 10)).length / lit.length;
}

test("the flame, with its own generated noise", async () => {
  const preset = { yaw: 0, pitch: 45, distance: 7.071, fov: 75 };
  for (const view of [{}, { yaw: between(0, 360), pitch: between(-30, 60), distance: 6, fov: 45 }]) {
    const time = between(0, 60);
    const ours = await classic("flame", { ...view, time, profile: "/profile.png", quality: "exact" });
    const wanted = original.render(
      WIDTH,
      HEIGHT,
      original.flame({ ...preset, ...view, time, profile: picture("profile") }, WIDTH / HEIGHT),
    );
    assert.ok(region(wanted).share > 0.01 && decibels(ours, wanted) > 42, `${decibels(ours, wanted)} dB`);
  }
});

test("the distortion", async () => {
  for (const progress of [between(0.3, 0.5), between(0.5, 0.8)]) {
    const ours = await classic(
      "distortion",
      { progress, map: "/clouds.png" },
      '<img src="/first.png"><img src="/second.png">',
    );
    const [map, first, second] = ["clouds", "first", "second"].map(picture);
    const score = decibels(ours, original.render(WIDTH, HEIGHT, original.distortion({ progress, map, first, second })));
    assert.ok(score > 45, `${score} dB`);
  }
});

test("the flag, from the front and from behind", async () => {
  for (const yaw of [between(-25, 25), between(155, 205)]) {
    const view = { yaw, pitch: between(-15, 15), distance: 1.2, fov: 45, time: between(0, 20) };
    const wanted = original.render(
      WIDTH,
      HEIGHT,
      original.flag({ ...view, picture: picture("first") }, WIDTH / HEIGHT),
    );
    const share = alike(await classic("flag", { ...view, src: "/first.png" }), wanted);
    assert.ok(share > 0.85, `${share}`);
  }
});

test("the toon fire", async () => {
  const time = between(0, 20);
  const wanted = original.render(WIDTH, HEIGHT, original.toonFire({ time, noise: picture("clouds") }));
  const share = alike(await classic("toon-fire", { time, noise: "/clouds.png" }), wanted);
  assert.ok(share > 0.88, `${share}`);
});

test("the kusudama has a line on every edge of the formula's faces, and nowhere else", async () => {
  const view = { yaw: between(0, 360), pitch: between(-60, 60), distance: 4, fov: 30 };
  const ours = await classic("kusudama", { ...view, colors: "black black white" });
  const edges = original.kusudamaEdges(view, WIDTH, HEIGHT);
  const distanceTo = (x, y, [[ax, ay], [bx, by]]) => {
    const [dx, dy] = [bx - ax, by - ay];
    const t = Math.min(Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0), 1);
    return Math.hypot(x - ax - t * dx, y - ay - t * dy);
  };
  let [onLines, missing, stray] = [0, 0, 0];
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const [x, y] = [(i % WIDTH) + 0.5, Math.floor(i / WIDTH) + 0.5];
    const [nearest, [level]] = [Math.min(...edges.map((edge) => distanceTo(x, y, edge))), pixel(ours, x, y)];
    onLines += nearest < 0.3;
    missing += nearest < 0.3 && level < 40;
    stray += nearest > 1.5 && level > 10;
  }
  assert.ok(
    onLines > 1000 && missing < 0.01 * onLines && !stray,
    `${onLines} on lines, ${missing} missing, ${stray} stray`,
  );
});
