// Keeps one effect's textures in step with the pictures that it asks for. Each comes in its own time.

import type { Scene } from "../wasm/scene.ts";
import { withPixels } from "./decode.ts";
import { PictureError } from "./error.ts";
import { isVideo, loadWithCors, urlOf, type Drawable, type Source } from "./load.ts";
import type { TextureRequest } from "./request.ts";
import { Upload } from "./upload.ts";

/** How long anything waits for a picture that may be late. */
export const PATIENCE_MS = 3000;

/** `playing` uploads each new frame of a video, `still` only one that was sought, and `hidden` none. */
type VideoMode = "playing" | "still" | "hidden";

interface Entry {
  request: TextureRequest;
  /** Of the source, which for an element can change. */
  url: string;
  loading: Promise<Drawable>;
  /** Settles once the texture is up, or cannot be. */
  done: Promise<void>;
  /** The same, or sooner when patience runs out. */
  doneOrLate: Promise<void>;
  isAwaited: boolean;
  /** Aborted when it is replaced or dropped. */
  life: AbortController;
  video?: HTMLVideoElement;
  frameCallback?: number;
}

export class TextureCache {
  readonly #entries = new Map<number, Entry>();
  /** Each slot's texture, and whose picture it is. It stays until its replacement is ready. */
  readonly #uploads = new Map<number, [upload: Upload, source: Source]>();
  /** What went wrong with a source, for as long as it keeps the URL. */
  readonly #errors = new Map<Source, [url: string, error: PictureError]>();
  readonly #scene: Scene;
  readonly #label: string;
  readonly #changed: () => void;
  #colorSpace: PredefinedColorSpace = "srgb";
  #videoMode: VideoMode = "hidden";

  /** `changed` is called when a texture has come, has failed or is late. */
  constructor(scene: Scene, label: string, changed: () => void) {
    this.#scene = scene;
    this.#label = label;
    this.#changed = changed;
  }

  /** Of a picture that the effect cannot do without. */
  get error(): PictureError | undefined {
    const needed = [...this.#entries.values()].filter(({ request }) => !request.isSpare);
    return needed.map(({ request }) => this.errorOf(request.source)).find(Boolean);
  }

  /** Of any picture. */
  get anyError(): PictureError | undefined {
    return [...this.#errors.keys()].map((source) => this.errorOf(source)).find(Boolean);
  }

  errorOf(source: Source): PictureError | undefined {
    const [url, error] = this.#errors.get(source) ?? [];
    return error && url === urlOf(source) ? error : undefined;
  }

  has(slot: number, source?: Source): boolean {
    return !!source && this.#uploads.get(slot)?.[1] === source;
  }

  /** Whether a slot's texture is still worth waiting for. */
  isAwaited(slot: number): boolean {
    return this.#entries.get(slot)?.isAwaited ?? true;
  }

  /** Makes the next `stock` read a source again. */
  expire(source: Source): void {
    this.#errors.delete(source);
    for (const [slot, { request }] of this.#entries) if (request.source === source) this.#forget(slot);
  }

  /** Returns whether there were any. */
  forgetErrors(): boolean {
    const sources = [...this.#errors.keys()];
    for (const source of sources) this.expire(source);
    return sources.length > 0;
  }

  /**
   * Loads what is new and drops what is no longer asked for. The errors of `others` are remembered too. Gives
   * the end of the wait for the textures that drawing needs, and for all of them.
   */
  stock(
    requests: TextureRequest[],
    others: Source[],
    colorSpace: PredefinedColorSpace,
  ): Record<"needed" | "all", Promise<unknown>> {
    this.#colorSpace = colorSpace;
    this.#keepOnly(requests);
    for (const source of this.#errors.keys()) {
      if (!others.includes(source) && !requests.some((each) => each.source === source)) this.#errors.delete(source);
    }
    const waits = requests.map((request) => this.#hold(request)[request.mayBeLate ? "doneOrLate" : "done"]);
    return { needed: Promise.all(waits.filter((_, i) => !requests[i]!.isSpare)), all: Promise.all(waits) };
  }

  clear(): void {
    this.#keepOnly([]);
  }

  followVideos(mode: VideoMode): void {
    const before = this.#videoMode;
    if (mode === before) return;
    this.#videoMode = mode;
    for (const entry of this.#entries.values()) {
      if (entry.video && (before === "hidden" || mode === "playing")) this.#upload(entry, entry.video);
      this.#awaitVideoFrame(entry);
    }
  }

  #keepOnly(requests: TextureRequest[]): void {
    for (const slot of [...this.#entries.keys(), ...this.#uploads.keys()]) {
      if (requests.some((request) => request.slot === slot)) continue;
      this.#forget(slot);
      this.#removeTexture(slot);
    }
  }

  #hold(request: TextureRequest): Entry {
    const before = this.#entries.get(request.slot);
    const url = urlOf(request.source);
    const isSameSource = before?.request.source === request.source && before.url === url;
    if (isSameSource && before.request.key === request.key) return before;

    this.#forget(request.slot);
    const entry = { request, url, isAwaited: !this.errorOf(request.source), life: new AbortController() } as Entry;
    this.#entries.set(request.slot, entry);
    if (!entry.isAwaited) return entry;

    entry.loading = (isSameSource && before.loading) || request.load();
    const announce = (): void => {
      entry.isAwaited = false;
      if (!entry.life.signal.aborted) this.#changed();
    };
    entry.done = this.#prepare(entry).then(announce);
    entry.doneOrLate = new Promise((resolve) => {
      const timer = setTimeout(() => resolve(announce()), PATIENCE_MS);
      void entry.done.then(() => resolve(clearTimeout(timer)));
    });
    return entry;
  }

  async #prepare(entry: Entry): Promise<void> {
    const { source, slot } = entry.request;
    const isCurrent = (): boolean => !entry.life.signal.aborted;
    const upload = async (): Promise<boolean> => {
      const loaded = await entry.loading;
      const isUp = await withPixels(loaded, isCurrent, (pixels) => this.#upload(entry, pixels));
      if (isUp && isVideo(loaded)) this.#watchVideo(entry, loaded);
      return isUp || !isCurrent() || !!this.#scene.crash;
    };

    let isForbidden = false;
    try {
      if (await upload()) return;
      const again = urlOf(source) && !isVideo(source) && (await loadWithCors(urlOf(source)));
      if (again) entry.loading = Promise.resolve(again);
      if (again && (await upload())) return;
      isForbidden = true;
    } catch {
      // The browser's own error names no file.
    }
    if (!isCurrent()) return;
    this.#removeTexture(slot);
    this.#errors.set(source, [urlOf(source), new PictureError(this.#label, urlOf(source), isForbidden)]);
  }

  #upload({ request: { slot, source, raster } }: Entry, pixels: Drawable): boolean {
    const upload = this.#uploads.get(slot)?.[0] ?? new Upload(this.#scene, slot);
    const isUp = upload.fill(raster(pixels), this.#colorSpace, isVideo(pixels));
    if (isUp) this.#uploads.set(slot, [upload, source]);
    else this.#removeTexture(slot);
    return isUp;
  }

  #watchVideo(entry: Entry, video: HTMLVideoElement): void {
    entry.video = video;
    const sought = (): unknown => this.#videoMode === "still" && this.#showVideoFrame(entry);
    video.addEventListener("seeked", sought, { signal: entry.life.signal });
    this.#awaitVideoFrame(entry);
  }

  #awaitVideoFrame(entry: Entry): void {
    const { video, frameCallback, life } = entry;
    if (frameCallback) video!.cancelVideoFrameCallback(frameCallback);
    const isWanted = this.#videoMode === "playing" && !life.signal.aborted;
    entry.frameCallback = isWanted ? video?.requestVideoFrameCallback(() => this.#showVideoFrame(entry)) : undefined;
  }

  #showVideoFrame(entry: Entry): void {
    this.#upload(entry, entry.video!);
    this.#awaitVideoFrame(entry);
    this.#changed();
  }

  #forget(slot: number): void {
    const entry = this.#entries.get(slot);
    this.#entries.delete(slot);
    entry?.life.abort();
    if (entry) this.#awaitVideoFrame(entry);
  }

  #removeTexture(slot: number): void {
    this.#uploads.get(slot)?.[0].remove();
    this.#uploads.delete(slot);
  }
}
