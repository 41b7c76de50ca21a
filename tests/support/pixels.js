// Measures on decoded PNGs.

import { PNG } from "pngjs";

export const decode = (bytes) => PNG.sync.read(Buffer.from(bytes));

export function pixel({ width, data }, x, y) {
  const start = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.subarray(start, start + 4)];
}

export const centre = (png) => pixel(png, png.width / 2, png.height / 2);

export const isNear = (color, wanted, tolerance = 4) =>
  wanted.every((level, i) => Math.abs(color[i] - level) <= tolerance);

/** The mean and the largest difference of any channel, in levels. */
export function difference(a, b) {
  if (a.width !== b.width || a.height !== b.height)
    throw new Error(`${a.width}×${a.height} is not ${b.width}×${b.height}`);
  let [sum, max] = [0, 0];
  for (let i = 0; i < a.data.length; i += 4) {
    let worst = 0;
    for (let channel = i; channel < i + 4; channel++)
      worst = Math.max(worst, Math.abs(a.data[channel] - b.data[channel]));
    sum += worst;
    max = Math.max(max, worst);
  }
  return { mean: (4 * sum) / a.data.length, max };
}

/** The share of pixels for which `matches(r, g, b, a)` holds, and the box around them. */
export function region({ width, height, data }, matches = (r, g, b) => r + g + b > 24) {
  let [count, left, top, right, bottom] = [0, width, height, 0, 0];
  for (let i = 0; i < width * height; i++) {
    if (!matches(data[4 * i], data[4 * i + 1], data[4 * i + 2], data[4 * i + 3])) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    [count, left, top, right, bottom] = [
      count + 1,
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + 1),
      Math.max(bottom, y + 1),
    ];
  }
  return { share: count / (width * height), left, top, right, bottom, width: right - left, height: bottom - top };
}

/** The `region` of the lowest matching pixel and those joined to it: a letter, say, without the flames above it. */
export function lowestPatch(png, matches) {
  const data = new Uint8Array(png.data.length);
  const isOpen = (i) => !data[4 * i] && matches(...png.data.subarray(4 * i, 4 * i + 4));
  let lowest = png.width * png.height - 1;
  while (lowest > 0 && !isOpen(lowest)) lowest--;
  for (const queue = [lowest]; queue.length;) {
    const i = queue.pop();
    if (!isOpen(i)) continue;
    data[4 * i] = 255;
    queue.push(i - 1, i + 1, i - png.width, i + png.width);
  }
  return region({ ...png, data });
}

/** Peak signal to noise, over the pixels that are lit in either picture. */
export function decibels(a, b) {
  let [squares, lit] = [0, 0];
  for (let i = 0; i < a.data.length; i += 4) {
    if (Math.max(...a.data.subarray(i, i + 3), ...b.data.subarray(i, i + 3)) <= 4) continue;
    lit++;
    for (let channel = i; channel < i + 3; channel++) squares += (a.data[channel] - b.data[channel]) ** 2 / 3;
  }
  return 10 * Math.log10((255 * 255 * lit) / squares);
}

/** A picture with straight alpha, as a black page would show it. */
export const onBlack = (png) => ({
  ...png,
  data: png.data.map((level, i) => (i % 4 === 3 ? 255 : (level * png.data[i | 3]) / 255 + 0.5)),
});
