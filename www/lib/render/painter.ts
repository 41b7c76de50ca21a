// One effect's frames: when the next is due, and drawing it.

import { scaled, type Cutting, type Size } from "../canvas.ts";
import type { Scene } from "../wasm/scene.ts";
import type { Patch } from "../wasm/values.ts";

/** A longer gap between frames is a stall or a sleep, which the motion sits out. */
const LONGEST_STEP_MS = 2000;
const WARM_UP_SIZE = { width: 32, height: 32 };

/** Where frames go. */
export interface Easel {
  /** Shows the context's own canvas, or a copy of a cutting from it. */
  present(patch: Patch, frame: HTMLCanvasElement | Cutting): void;
  /** Takes the frame away, leaving the page's own content. */
  hide?(): void;
  /** Whether a solid effect has to bring its own depth buffer. */
  lacksDepth?(): boolean;
}

/** How things stand for the next frame. */
export interface Brief {
  size: Size;
  /** `cropped` to the effect, the `whole` box at any resolution, or `exact`ly its pixels. */
  framing: "cropped" | "whole" | "exact";
  isSeen: boolean;
  /** The page's own picture shows, so there is nothing to draw. */
  isResting: boolean;
  isPlaying: boolean;
  isCalm: boolean;
  /** `ready` is to settle with this frame. */
  isAwaited: boolean;
  maxFps: number | null;
  /** Whether it may show the context's own canvas: `never`, `always`, or only while it is `moving`. */
  borrows: "never" | "moving" | "always";
}

export class Painter {
  /** Whether it is in motion, as opposed to owing a single frame. */
  isMoving = false;
  owesFrame = false;
  /** Its frame on the page is the context's own canvas, which the next draw on that context wipes. */
  isBorrowing = false;

  readonly #scene: Scene;
  readonly #easel: Easel;
  readonly #brief: () => Brief;
  readonly #finished: (hasFailed: boolean) => void;
  #hasFailed = false;
  #showsCopy = false;
  #lastStep = 0;
  #nextFrame = 0;

  constructor(scene: Scene, easel: Easel, brief: () => Brief, finished: (hasFailed: boolean) => void) {
    this.#scene = scene;
    this.#easel = easel;
    this.#brief = brief;
    this.#finished = finished;
  }

  /** `isAlone` says that no other effect on its context is moving. */
  borrows(isAlone: boolean): boolean {
    const { borrows } = this.#brief();
    return isAlone && (borrows === "always" || (borrows === "moving" && this.isMoving));
  }

  /** Whether its frame may reach the page a little later, as one of a motion that is already showing there. */
  get mayLag(): boolean {
    return this.isMoving && this.#showsCopy && !this.#brief().isAwaited;
  }

  /** The next frame shows the time as it stands, with none of the wait for it added. */
  forgetLastStep(): void {
    this.#lastStep = 0;
  }

  halt(): void {
    this.isMoving = false;
    this.#lastStep = 0;
  }

  /** A frame that is a copy can stay on the page; a borrowed canvas cannot. */
  stop(keepsCopy: boolean): void {
    this.halt();
    this.owesFrame = this.#hasFailed = false;
    if (!keepsCopy || this.isBorrowing) this.#hide();
  }

  /** Moves on to `now`, and returns whether a frame is due. */
  step(now: number): boolean {
    const { maxFps, isSeen, isPlaying, isCalm } = this.#brief();
    // Screens tick a little unevenly, so a frame may be slightly early.
    if (!this.owesFrame && (!this.isMoving || now < this.#nextFrame - 2)) return false;
    // The last frame stays while the driver builds what a new option needs.
    if (this.owesFrame && !this.#scene.link()) return false;
    this.#nextFrame = maxFps ? Math.max(this.#nextFrame, now - 500 / maxFps) + 1000 / maxFps : 0;

    const seconds = this.#lastStep && Math.min(now - this.#lastStep, LONGEST_STEP_MS) / 1000;
    this.isMoving = this.#scene.advance(seconds, isPlaying, isCalm) && isSeen;
    this.#lastStep = this.isMoving ? now : 0;
    this.owesFrame = false;
    return true;
  }

  /** Nothing if there is nothing to draw. A soft effect in motion takes only `detail` of its pixels each way. */
  plan(detail = 1): Patch | undefined {
    const { size, framing, isResting } = this.#brief();
    if (isResting) return void this.#hide();
    const patch = this.#scene.plan(size, framing === "cropped");
    this.#hasFailed = !patch;
    if (!patch) return;
    [patch.width, patch.height] =
      framing === "exact" ? size : scaled([patch.width, patch.height], patch.isSoft && this.isMoving ? detail : 1);
    return patch;
  }

  /** Draws the planned frame with its bottom left corner here. */
  paint(patch: Patch, left: number, bottom: number, clearsFirst: boolean): void {
    const scene = this.#scene;
    if (clearsFirst) scene.clear();
    this.#hasFailed = !(this.#easel.lacksDepth?.() ? scene.drawMultisampled(patch) : scene.draw(patch, left, bottom));
  }

  /** Draws a small frame that nobody sees. It is planned at full size, which may decide its shaders. */
  warmUp(): void {
    const patch = this.#scene.plan(this.#brief().size, true);
    if (patch) this.#scene.draw({ ...patch, ...WARM_UP_SIZE }, 0, 0);
  }

  present(patch: Patch, frame: HTMLCanvasElement | Cutting): void {
    if (this.#hasFailed) return;
    this.#showsCopy = "canvas" in frame;
    this.isBorrowing = !this.#showsCopy;
    this.#easel.present(patch, frame);
  }

  /** Runs after all drawing, so it may call the page's listeners. */
  finish(): void {
    this.#finished(this.#hasFailed);
  }

  #hide(): void {
    this.isBorrowing = this.#showsCopy = false;
    this.#easel.hide?.();
  }
}
