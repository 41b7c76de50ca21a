// Pictures for the tests, all made here.

import { PNG } from "pngjs";

/** A PNG whose pixel at (u, v), from the top left, is `colorAt`'s [r, g, b] or [r, g, b, a]. */
export function paint(width, height, colorAt) {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    const [r, g, b, a = 255] = colorAt(((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height);
    png.data.set([r, g, b, a], 4 * i);
  }
  return PNG.sync.write(png);
}

export const COLORS = {
  red: [220, 30, 30],
  green: [30, 180, 60],
  blue: [30, 60, 220],
  yellow: [240, 220, 40],
  white: [255, 255, 255],
};

const wave = (turns) => 128 + 120 * Math.sin(2 * Math.PI * turns);
const circle = (width, height) =>
  paint(width, height, (u, v) => (Math.hypot((u - 0.5) * width, (v - 0.5) * height) < 60 ? COLORS.white : COLORS.blue));

export const FIXTURES = {
  ...Object.fromEntries(Object.entries(COLORS).map(([name, color]) => [`/${name}.png`, paint(60, 40, () => color)])),
  "/first.png": paint(240, 160, (u, v) => [wave(4 * u), 255 * v, wave(3 * v + u)]),
  "/second.png": paint(240, 160, (u, v) => [255 * u, wave(5 * v), wave(2 * u - 3 * v)]),
  "/noise.png": paint(64, 64, (u, v) => [wave(3 * u + wave(2 * v) / 255), wave(2 * u + 5 * v), 0]),
  "/tall-circle.png": circle(300, 600),
  "/wide-circle.png": circle(600, 300),
  // Black where it is transparent, as a careless filter would show.
  "/cut-out.png": paint(120, 120, (u, v) => (Math.hypot(u - 0.5, v - 0.5) < 0.35 ? COLORS.white : [0, 0, 0, 0])),
  "/square.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2H0z" fill="#d00"/><path d="M1 0h1v2H1z" fill="#00d"/></svg>',
  "/pennant.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><path d="M0 0l4 1-4 1z" fill="#d00"/></svg>',
};
