// Pixels as a video codes them. Left to do this, Firefox uses another matrix than the one that it names in the file,
// and browsers hand an encoder colours that are darkened by their alpha.

export const COLOR_SPACE = { primaries: "bt709", transfer: "iec61966-2-1", matrix: "bt709", fullRange: false } as const;

const [RED, GREEN, BLUE] = [0.2126, 0.7152, 0.0722];

/** The planes of I420, and with `hasAlpha` of I420A, one after another. */
export function planesOf({ data, width, height }: ImageData, hasAlpha: boolean): Uint8ClampedArray<ArrayBuffer> {
  const [pixels, across] = [width * height, Math.ceil(width / 2)];
  const blocks = across * Math.ceil(height / 2);
  const planes = new Uint8ClampedArray(pixels + 2 * blocks + (hasAlpha ? pixels : 0));
  // The blue difference, the red difference and the weight of each block of four pixels.
  const sums = new Float32Array(3 * blocks);
  const unseen = meanColor(data);
  for (let i = 0; i < pixels; i++) {
    const alpha = data[4 * i + 3]!;
    // Compression smears the colour of what is transparent into its edges, and black would soil them.
    const [colors, at] = alpha ? [data, 4 * i] : [unseen, 0];
    const luma = RED * colors[at]! + GREEN * colors[at + 1]! + BLUE * colors[at + 2]!;
    planes[i] = 16 + (219 / 255) * luma;
    if (hasAlpha) planes[pixels + 2 * blocks + i] = alpha;
    const [block, weight] = [3 * ((Math.floor(i / width) >> 1) * across + ((i % width) >> 1)), alpha + 0.01];
    sums[block]! += (weight * (colors[at + 2]! - luma)) / (1 - BLUE);
    sums[block + 1]! += (weight * (colors[at]! - luma)) / (1 - RED);
    sums[block + 2]! += weight;
  }
  for (let block = 0; block < blocks; block++)
    for (let plane = 0; plane < 2; plane++)
      planes[pixels + plane * blocks + block] = 128 + ((112 / 255) * sums[3 * block + plane]!) / sums[3 * block + 2]!;
  return planes;
}

/** Of the pixels that are partly transparent, which are the edges. */
function meanColor(data: Uint8ClampedArray): Uint8ClampedArray {
  const sum = [0, 0, 0, 1];
  for (let i = 0; i < data.length; i += 4) {
    const weight = data[i + 3]! * (255 - data[i + 3]!);
    if (weight)
      for (let channel = 0; channel < 4; channel++) sum[channel]! += weight * (channel < 3 ? data[i + channel]! : 1);
  }
  return Uint8ClampedArray.from(sum, (total) => total / sum[3]!);
}
