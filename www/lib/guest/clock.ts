// The clock of a flame that has no frame loop of ours to move it on.

import { isPagePlaying } from "../playing.ts";

/** The flame repeats after this many seconds. */
const REPEAT = 61;
const GOLDEN_SHARE = 0.618034;

let clocks = 0;
let frameMs: number | undefined;

/** The same throughout one frame, so that both eyes and every reflection see one flame. */
function now(): number {
  if (frameMs === undefined) queueMicrotask(() => (frameMs = undefined));
  return (frameMs ??= performance.now());
}

export class Clock {
  /** Each starts far from the last few, so that neighbours are out of step. */
  #time = ((clocks++ * GOLDEN_SHARE) % 1) * REPEAT;
  #speed = 0;
  /** None until it is first drawn, so that loading takes nothing off a `time` that was set. */
  #lastMs?: number;

  get time(): number {
    if (this.#lastMs === undefined) return this.#time;
    if (isPagePlaying()) this.#time += (this.#speed * (now() - this.#lastMs)) / 1000;
    this.#lastMs = now();
    return this.#time;
  }

  set time(time: number) {
    this.#time = time;
    this.#lastMs = undefined;
  }

  set speed(speed: number) {
    this.#time = this.time;
    this.#speed = speed;
  }

  /** The time, from which it runs on. */
  run(): number {
    this.#lastMs ??= now();
    return this.time;
  }
}
