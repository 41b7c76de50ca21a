// The parts of the public types that are not options.

import type { Pose } from "./wasm/values.ts";

export type { Pose };

export interface CaptureOptions {
  /** Of one frame, in pixels, up to 4096. With one side given the other keeps the box's shape; with none, its size. */
  width?: number;
  height?: number;
  /** How many frames, up to 1024, evenly over one `loop` (or else `naturalLoop`) from the current time; for slides, over one transition. @default 1 */
  frames?: number;
  /** Frames in each row of the sheet, which is up to 8192 pixels a side. By default the sheet is about square. */
  columns?: number;
  /** Starts this many seconds on the clock after the frame that shows. @default 0 */
  after?: number;
  /** Cancels the capture. */
  signal?: AbortSignal;
  /** Called after each frame, with the share that is done. */
  onProgress?: (done: number) => void;
}

/** What a tag and a `mount()` handle both have. */
export interface Running {
  /** Resolves once the current options and pictures are drawn, even off screen; rejects with the cause and the fix. */
  readonly ready: Promise<void>;
  /** Where all that moves stands. An effect with the same options and this pose shows the same picture. */
  get pose(): Pose;
  set pose(pose: Partial<Pose> | null | undefined);
  /** The shortest `loop` that keeps the motion's own speed, in seconds; 0 until it has loaded. */
  readonly naturalLoop: number;
  /** A PNG with straight alpha: one frame, or a sprite sheet. */
  capture(options?: CaptureOptions): Promise<Blob>;
}

export interface Mounted extends Running {
  /** Stops the effect and frees all that it holds. */
  destroy(): void;
  /** Feeds it a pointer, mouse, wheel or key event, for a page that routes input itself. */
  pointer(event: Event): void;
}

export interface SlideControls {
  /** Changes to the next picture, wrapping around. */
  next(): void;
  /** Changes to the previous picture, wrapping around. */
  previous(): void;
}

export interface SlideImages {
  /** The pictures, which a tag has as children. */
  images: (string | TexImageSource | Blob)[];
}

/** Fired as `changestart` at the start of each transition and as `change` at its end, with the slide that it leads to. */
export type SlideChangeEvent = CustomEvent<{ index: number }>;

type OnChange<Options> = (
  type: "change" | "changestart",
  listener: (event: SlideChangeEvent) => void,
  options?: Options,
) => void;

export interface SlideshowElement extends HTMLElement, SlideControls {
  addEventListener: OnChange<boolean | AddEventListenerOptions> & HTMLElement["addEventListener"];
  removeEventListener: OnChange<boolean | EventListenerOptions> & HTMLElement["removeEventListener"];
}
