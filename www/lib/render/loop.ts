// The one frame loop. It runs only while something is changing.

import type { Painter, Screen } from "./screen.ts";

export interface Actor extends Painter {
  readonly screen: Screen;
  /** Whether it is in motion, as opposed to owing a single frame. */
  readonly isMoving: boolean;
  /** Moves on to `now`, and returns whether a frame is due. */
  step(now: number): boolean;
  /** Runs after all drawing, so it may call the page's listeners. */
  finish(): void;
}

/** Frames that cost the main thread more than this are spaced out, to leave the page half of its time. */
const CHEAP_MS = 8;
const SLOWEST_MS = 250;

const actors = new Set<Actor>();
let cancel: (() => void) | undefined;
let costMs = 0;
let restUntil = 0;

export function wake(actor: Actor): void {
  actors.add(actor);
  request();
}

/** Draws one frame of something that is not on the page, and so need not wait for the screen. */
export function drawNow(actor: Actor): void {
  actor.step(0);
  actor.screen.render([actor], true);
  actor.finish();
}

export function rest(actor: Actor): void {
  actors.delete(actor);
}

/** A frame that was asked for before the tab was hidden would not come. */
export function cancelFrame(): void {
  cancel?.();
  cancel = undefined;
}

function request(): void {
  if (cancel) return;
  // A hidden tab has no frames and nothing moves in it, but `ready` must still settle.
  if (document.hidden) {
    const timer = setTimeout(() => tick(performance.now()));
    cancel = () => clearTimeout(timer);
  } else {
    const frame = requestAnimationFrame(tick);
    cancel = () => cancelAnimationFrame(frame);
  }
}

function tick(now: number): void {
  cancel = undefined;
  const started = performance.now();
  const due = now < restUntil ? [] : [...actors].filter((actor) => actor.step(now));
  for (const screen of new Set(due.map((actor) => actor.screen))) {
    const drawing = due.filter((actor) => actor.screen === screen);
    const isShared = [...actors].some((actor) => actor.screen === screen && actor.isMoving && actor !== drawing[0]);
    screen.render(drawing, isShared);
  }
  if (due.length) {
    // Averaged so that the rate stays even, and capped so that one stall, such as a compile, is soon forgotten.
    const spentMs = performance.now() - started;
    costMs += (Math.min(spentMs, 2 * costMs + CHEAP_MS) - costMs) / 4;
    restUntil = costMs > CHEAP_MS ? now + Math.min(2 * costMs, costMs + SLOWEST_MS) : 0;
  }
  for (const actor of due) actor.finish();
  // One frame more than is owed: a page that sets options in its own frame callback would otherwise get every other.
  if (due.length || actors.size) request();
}
