// Gets a picture to where it can be drawn, whatever form the page gave it in.

import type { Size } from "../canvas.ts";
import { ignore } from "../report.ts";
import { nextTask } from "../tasks.ts";

export type Source = string | TexImageSource | Blob;
export type Drawable = Exclude<TexImageSource, ImageData>;

export const isVideo = (source: unknown): source is HTMLVideoElement => source instanceof HTMLVideoElement;

export function urlOf(source: Source): string {
  if (typeof source === "string") return source;
  const { currentSrc, src } = source as HTMLImageElement;
  return currentSrc || src || "";
}

export const isVector = (source: Source): boolean => /\.svg\b|^data:image\/svg/i.test(urlOf(source));

/** An `<img>` or a `<video>` that a lazy-loading script has yet to fill in. */
const isEmpty = (element: HTMLImageElement | HTMLVideoElement): boolean =>
  isVideo(element)
    ? !element.srcObject && !element.matches("[src], :has(source[src])")
    : !element.matches("[src]:not([src='']), [srcset], source[srcset] ~ *");

/** A video may be waiting for the visitor, as with `preload="none"` or on iOS, and an empty `<img>` for a script. */
export const mayNeverCome = (source: Source): boolean =>
  isVideo(source) || (source instanceof HTMLImageElement && isEmpty(source));

export function sizeOf(source: Drawable): Size {
  const any = source as HTMLImageElement & HTMLVideoElement & VideoFrame;
  return [
    any.naturalWidth || any.videoWidth || any.displayWidth || any.width,
    any.naturalHeight || any.videoHeight || any.displayHeight || any.height,
  ];
}

function firstEvent(target: HTMLElement, success: string): Promise<void> {
  return new Promise((resolve) => {
    const listeners = new AbortController();
    const done = (): void => resolve(listeners.abort());
    // The error of a video's <source> does not bubble.
    for (const type of [success, "error"])
      target.addEventListener(type, done, { signal: listeners.signal, capture: true });
  });
}

async function whenLoaded(image: HTMLImageElement): Promise<HTMLImageElement> {
  if (!image.complete || isEmpty(image)) await firstEvent(image, "load");
  // It is broken, which this reports, or an SVG without a size.
  if (!image.naturalWidth) await image.decode();
  return image;
}

const fetchImage = (src: string, crossOrigin: string | null): Promise<HTMLImageElement> =>
  whenLoaded(Object.assign(new Image(), { crossOrigin, src }));

async function whenPlayable(video: HTMLVideoElement): Promise<HTMLVideoElement> {
  while (video.readyState < 2) {
    const hasNoSource = (): boolean => video.networkState === video.NETWORK_NO_SOURCE && !isEmpty(video);
    // The state is the same for a moment while it picks a source.
    if (hasNoSource()) await nextTask();
    if (video.error || hasNoSource()) throw video.error;
    if (video.readyState < 2) await firstEvent(video, "loadeddata").then(nextTask);
  }
  return video;
}

/** Waits for as long as it takes, and rejects if the picture is broken. */
export async function load(source: Source): Promise<Drawable> {
  // Without CORS it is loaded all the same, so that the error can tell a missing file from a forbidden one.
  if (typeof source === "string") return fetchImage(source, "").catch(() => fetchImage(source, null));
  if (source instanceof ImageData || source instanceof Blob) return createImageBitmap(source);

  if (isVideo(source)) return whenPlayable(source);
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

/** For a picture whose pixels are numbers. */
export async function loadData(source: Source): Promise<Drawable> {
  const loaded = await load(source);
  // A colour profile would change the numbers. An SVG has none, and not every one makes a bitmap.
  return createImageBitmap(loaded, { colorSpaceConversion: "none" }).catch(() => loaded);
}
