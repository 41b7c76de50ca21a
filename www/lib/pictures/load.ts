// Gets a picture to where it can be drawn, whatever form the page gave it in.

import type { Size } from "../canvas.ts";
import { ignore } from "../report.ts";

export type Source = string | TexImageSource | Blob;
export type Drawable = Exclude<TexImageSource, ImageData>;

/** A video that has no frame by then is waiting for the visitor, as with `preload="none"`. */
const VIDEO_PATIENCE_MS = 3000;

export const isVideo = (source: unknown): source is HTMLVideoElement => source instanceof HTMLVideoElement;

export function urlOf(source: Source): string {
  if (typeof source === "string") return source;
  const { currentSrc, src } = source as HTMLImageElement;
  return currentSrc || src || "";
}

export function sizeOf(source: Drawable): Size {
  const any = source as HTMLImageElement & HTMLVideoElement & VideoFrame;
  return [
    any.naturalWidth || any.videoWidth || any.displayWidth || any.width,
    any.naturalHeight || any.videoHeight || any.displayHeight || any.height,
  ];
}

function firstEvent(target: HTMLElement, success: string, patienceMs?: number): Promise<void> {
  return new Promise((resolve) => {
    const listeners = new AbortController();
    const done = (): void => resolve(listeners.abort());
    for (const type of [success, "error"]) target.addEventListener(type, done, { signal: listeners.signal });
    if (patienceMs) setTimeout(done, patienceMs);
  });
}

async function whenLoaded(image: HTMLImageElement): Promise<HTMLImageElement> {
  if (!image.complete) await firstEvent(image, "load");
  // It is broken, which this reports, or an SVG without a size.
  if (!image.naturalWidth) await image.decode();
  return image;
}

const fetchImage = (src: string, crossOrigin: string | null): Promise<HTMLImageElement> =>
  whenLoaded(Object.assign(new Image(), { crossOrigin, src }));

/** Rejects if the picture is broken, and gives nothing for a video that has no frame yet. */
export async function load(source: Source): Promise<Drawable | undefined> {
  // Without CORS it is loaded all the same, so that the error can tell a missing file from a forbidden one.
  if (typeof source === "string") return fetchImage(source, "").catch(() => fetchImage(source, null));
  if (source instanceof ImageData || source instanceof Blob) return createImageBitmap(source);

  if (isVideo(source)) {
    if (source.readyState < 2 && !source.error) await firstEvent(source, "loadeddata", VIDEO_PATIENCE_MS);
    if (source.error || source.networkState === source.NETWORK_NO_SOURCE) throw source.error;
    return source.readyState < 2 ? undefined : source;
  }
  if (!(source instanceof HTMLImageElement)) return source;
  if (source.complete || source.loading !== "lazy") return whenLoaded(source);

  // A lazy picture that is off screen or hidden may never load, so an eager twin stands in.
  const twin = (source.closest("picture") ?? source).cloneNode(true) as HTMLElement;
  return whenLoaded(Object.assign(twin.querySelector("img") ?? (twin as HTMLImageElement), { loading: "eager" }));
}

/** An `<img>` without `crossorigin` is unreadable even when its server allows it, so this asks again. */
export function loadWithCors(url: string): Promise<HTMLImageElement | undefined> {
  return fetchImage(url, "")
    .catch(async () => {
      // The cache may hold the first answer, which had no CORS header.
      await (await fetch(url, { cache: "reload" })).blob();
      return fetchImage(url, "");
    })
    .catch(ignore);
}
