// Turning pictures into pixels is the slow part of start-up, so it is spread out and kept off the main thread.

import { ignore } from "../report.ts";
import { inTurn } from "../turns.ts";
import { urlOf, type Drawable } from "./load.ts";

/** Decoding more than this on the main thread would hold the page up. */
const QUICK_PIXELS = 2e6;

/** Large pictures take turns, as each needs its full size in memory for a moment. */
let decoding: Promise<unknown> = Promise.resolve();

/** Gives `use` the picture to draw from, unless it is no longer wanted by then. Rejects if the file is damaged. */
export async function withPixels<T>(
  source: Drawable,
  isWanted: () => boolean,
  use: (pixels: Drawable) => T,
): Promise<T | false> {
  const give = (pixels: Drawable): Promise<T | false> => inTurn(() => isWanted() && use(pixels));
  if (!(source instanceof HTMLImageElement) || /\.svg\b|^data:image\/svg/i.test(urlOf(source))) return give(source);

  const giveImage = async (): Promise<T | false> => {
    // A file that breaks off loads and draws without complaint, but makes no bitmap.
    await inTurn(() => isWanted() && createImageBitmap(source, { resizeWidth: 1, resizeHeight: 1 }));
    return give(source);
  };
  // With `srcset`, the natural size is not the size in pixels.
  const isQuick = source.naturalWidth * source.naturalHeight < QUICK_PIXELS && urlOf(source) === source.src;
  if (isQuick) return giveImage();

  const given = decoding.then(async () => {
    if (!isWanted()) return false;
    // Browsers decode a blob on another thread, and an <img> on this one.
    const bitmap = await fetch(urlOf(source), { cache: "force-cache" })
      .then(async (response) => createImageBitmap(await response.blob()))
      .catch(ignore);
    return bitmap ? give(bitmap).finally(() => bitmap.close()) : giveImage();
  });
  decoding = given.catch(ignore);
  return given;
}
