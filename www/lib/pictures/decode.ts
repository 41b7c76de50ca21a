// Turning pictures into pixels is the slow part of start-up, so it is spread out and kept off the main thread.

import { ignore } from "../report.ts";
import { whenFree } from "../tasks.ts";
import { isVector, urlOf, type Drawable } from "./load.ts";

/** Decoding more than this on the main thread would hold the page up. */
const QUICK_PIXELS = 2e6;

const PATIENCE_MS = 3000;

/** Each large picture's file, which is asked for once however often the picture is drawn. */
const files = new WeakMap<HTMLImageElement, [url: string, file: Promise<Blob | undefined>]>();

function fileOf(image: HTMLImageElement): Promise<Blob | undefined> {
  const url = urlOf(image);
  if (files.get(image)?.[0] !== url) {
    // The picture is here already, so this is not worth a download. Only our own origin's cache can be asked so.
    const isOurs = url.startsWith(`${location.origin}/`);
    const how: RequestInit = isOurs ? { cache: "only-if-cached", mode: "same-origin" } : { cache: "force-cache" };
    const file = fetch(url, { ...how, signal: AbortSignal.timeout(PATIENCE_MS) }).then((response) => response.blob());
    files.set(image, [url, file.catch(ignore)]);
  }
  return files.get(image)![1];
}

/** Large pictures take turns, as each needs its full size in memory for a moment. */
let decoding: Promise<unknown> = Promise.resolve();

/** Gives `use` the picture to draw from, unless it is no longer wanted by then. Rejects if the file is damaged. */
export async function withPixels<T>(
  source: Drawable,
  isWanted: () => boolean,
  use: (pixels: Drawable) => T,
): Promise<T | false> {
  const give = (pixels: Drawable): Promise<T | false> => whenFree(() => isWanted() && use(pixels));
  if (!(source instanceof HTMLImageElement) || isVector(source)) return give(source);

  const giveImage = async (): Promise<T | false> => {
    // A file that breaks off loads and draws without complaint, but makes no bitmap.
    await whenFree(() => isWanted() && createImageBitmap(source, { resizeWidth: 1, resizeHeight: 1 }));
    return give(source);
  };
  // With `srcset`, the natural size is not the size in pixels.
  const isQuick = source.naturalWidth * source.naturalHeight < QUICK_PIXELS && urlOf(source) === source.src;
  if (isQuick) return giveImage();

  // Browsers decode a file on another thread, and an <img> on this one.
  const file = await fileOf(source);
  const given = decoding.then(async () => {
    if (!isWanted()) return false;
    const bitmap = file && (await createImageBitmap(file).catch(ignore));
    return bitmap ? give(bitmap).finally(() => bitmap.close()) : giveImage();
  });
  decoding = given.catch(ignore);
  return given;
}
