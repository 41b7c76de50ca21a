// Keeps one effect's textures in step with the pictures that it wants, within the page's memory budget.

import { context2d, scaled } from "../canvas.ts";
import { warn } from "../report.ts";
import type { Engine } from "../wasm/engine.ts";
import { withPixels } from "./decode.ts";
import { isVideo, loadWithCors, urlOf, type Drawable } from "./load.ts";
import type { Want } from "./wants.ts";

const BUDGET_BYTES = 256 << 20;

let usedBytes = 0;

export class PictureError extends Error {
  /** The browser can show it, but WebGL may not read it. */
  isForbidden = false;
}

interface Held {
  want: Want;
  /** Of the source, which for an element can change. */
  url: string;
  loading: Promise<Drawable | undefined>;
  /** Settles once the texture is up, or cannot be. */
  done: Promise<PictureError | undefined>;
  loaded?: Drawable;
}

export class Shelf {
  readonly #held = new Map<number, Held>();
  /** The size of each slot's texture. It stays until its replacement is ready. */
  readonly #bytes = new Map<number, number>();
  readonly #engine: Engine;
  readonly #gpu: number;
  readonly #scene: number;
  readonly #label: string;

  constructor(engine: Engine, gpu: number, scene: number, label: string) {
    this.#engine = engine;
    this.#gpu = gpu;
    this.#scene = scene;
    this.#label = label;
  }

  has(slot: number): boolean {
    return this.#bytes.has(slot);
  }

  /** Makes the next `stock` read a slot's source again, as a canvas may have been repainted. */
  expire(slot: number): void {
    this.#held.delete(slot);
  }

  /** Loads what is new and drops what is no longer wanted. Gives each want's error, if it has one. */
  stock(wants: Want[]): Promise<(PictureError | undefined)[]> {
    for (const slot of [...this.#held.keys(), ...this.#bytes.keys()]) {
      if (wants.some((want) => want.slot === slot)) continue;
      this.#held.delete(slot);
      this.#drop(slot);
    }
    return Promise.all(wants.map((want) => this.#hold(want).done));
  }

  /** Uploads the current frame of each video that is playing, and returns whether there is one. */
  refreshVideos(): boolean {
    const playing = [...this.#held.values()].filter(({ loaded }) => isVideo(loaded) && !loaded.paused);
    for (const { want, loaded } of playing) this.#upload(want, loaded!);
    return playing.length > 0;
  }

  #hold(want: Want): Held {
    const before = this.#held.get(want.slot);
    const url = urlOf(want.source);
    const isSameSource = before?.want.source === want.source && before.url === url;
    if (isSameSource && before.want.key === want.key) return before;

    const held = { want, url, loading: isSameSource ? before.loading : want.load() } as Held;
    this.#held.set(want.slot, held);
    held.done = this.#prepare(held);
    return held;
  }

  async #prepare(held: Held): Promise<PictureError | undefined> {
    const { want } = held;
    const isCurrent = (): boolean => this.#held.get(want.slot) === held;
    const upload = async (): Promise<boolean> => {
      const loaded = await held.loading;
      if (!loaded) return true;
      const isUp = await withPixels(loaded, isCurrent, (pixels) => this.#upload(want, pixels));
      if (isUp) held.loaded = loaded;
      return isUp || !isCurrent();
    };

    let isForbidden = false;
    try {
      if (await upload()) return;
      const url = urlOf(want.source);
      const again = url && !isVideo(want.source) && (await loadWithCors(url));
      if (again) held.loading = Promise.resolve(again);
      if (again && (await upload())) return;
      isForbidden = true;
    } catch {
      // The browser's own error names no file.
    }

    if (isCurrent()) this.#drop(want.slot);
    const name = urlOf(want.source).slice(0, 200) || "a picture";
    const forbiddenFix =
      location.protocol === "file:"
        ? "serve the page over http, since browsers keep local files from WebGL"
        : "serve it from this origin, or with CORS (Access-Control-Allow-Origin)";
    const message = isForbidden
      ? `WebGL may not read ${name}; ${forbiddenFix}`
      : `could not load ${name}; check that it exists and is a whole picture`;
    return Object.assign(new PictureError(`${this.#label} ${message}`), { isForbidden });
  }

  #upload({ slot, raster }: Want, loaded: Drawable): boolean {
    const { size, placement, isData, paint } = raster(loaded);
    // Mipmaps add a third.
    const bytesPerPixel = isData || placement ? 4 : 16 / 3;
    const free = BUDGET_BYTES - usedBytes + (this.#bytes.get(slot) ?? 0);
    // Taking at most half of what is left keeps room for every later picture.
    const shrink = Math.min(1, Math.sqrt(Math.max(free, 0) / 2 / (size[0] * size[1] * bytesPerPixel)));
    if (shrink < 1) warn("Yuragi: pictures fill the 256 MB texture budget, so some are softer; show fewer at once");
    const [width, height] = scaled(size, shrink);

    const context = context2d(width, height, true);
    context.scale(width / size[0], height / size[1]);
    if (isData) context.fillRect(0, 0, ...size);
    paint(context);
    let isUp;
    try {
      const bytes = new Uint8Array(isData ? context.getImageData(0, 0, width, height).data.buffer : new ArrayBuffer(0));
      isUp = this.#engine.addPicture(
        this.#gpu,
        this.#scene,
        slot,
        context.canvas,
        bytes,
        width,
        height,
        ...(placement ?? [1, 1, 0, 0]),
      );
    } catch {
      // Reading a picture of another origin throws.
    }
    // Frees the pixels now, not at the next garbage collection.
    context.canvas.width = 0;
    if (isUp) this.#account(slot, width * height * bytesPerPixel);
    return !!isUp;
  }

  #drop(slot: number): void {
    this.#account(slot, 0);
    this.#bytes.delete(slot);
    this.#engine.removePicture(this.#scene, slot);
  }

  #account(slot: number, bytes: number): void {
    usedBytes += bytes - (this.#bytes.get(slot) ?? 0);
    this.#bytes.set(slot, bytes);
  }
}
