// The one frame loop. It runs only while something is changing.

import { nextTask } from "../tasks.ts";
import { Pacer } from "./pacer.ts";
import type { Painter } from "./painter.ts";
import type { Screen } from "./screen.ts";

const awake = new Map<Painter, Screen>();
const pacer = new Pacer();
let cancel: (() => void) | undefined;

/** Steps it in each frame, for as long as it moves or owes one. */
export function wake(painter: Painter, screen: Screen): void {
  awake.set(painter, screen);
  request();
}

/** Draws a frame that cannot wait for the screen, or need not. */
export function drawNow(painter: Painter, screen: Screen): void {
  screen.render([painter], true);
  painter.finish();
}

/** A frame that was asked for before the tab was hidden would not come. */
export function restartLoop(): void {
  cancel?.();
  cancel = undefined;
  pacer.pause();
  if (awake.size) request();
}

function request(): void {
  if (cancel) return;
  // A hidden tab has no frames and nothing moves in it, but `ready` must still settle.
  if (document.hidden) {
    const mine = (cancel = () => {});
    void nextTask().then(() => cancel === mine && tick(performance.now()));
  } else {
    const frame = requestAnimationFrame(tick);
    cancel = () => cancelAnimationFrame(frame);
  }
}

function tick(now: number): void {
  cancel = undefined;
  const started = performance.now();
  const mayDraw = document.hidden || pacer.tick(now);
  if (mayDraw) for (const screen of new Set(awake.values())) screen.collector?.collect();
  const isHeldUp = (painter: Painter): unknown => awake.get(painter)!.collector?.isFull && painter.mayLag;
  const due = mayDraw ? [...awake.keys()].filter((painter) => !isHeldUp(painter) && painter.step(now)) : [];
  for (const screen of new Set(due.map((painter) => awake.get(painter)!))) {
    const drawing = due.filter((painter) => awake.get(painter) === screen);
    const isAlone = [...awake].every(([painter, its]) => its !== screen || !painter.isMoving || painter === drawing[0]);
    screen.render(drawing, isAlone, pacer.detail);
  }
  const lagMs = Math.max(0, ...due.map((painter) => awake.get(painter)!.collector?.lagMs ?? 0));
  if (due.length) pacer.drew(performance.now() - started, lagMs);
  for (const painter of due) painter.finish();
  for (const painter of awake.keys()) if (!painter.isMoving && !painter.owesFrame) awake.delete(painter);
  // One frame more than is owed: a page that sets options in its own frame callback would otherwise get every other.
  if (due.length || awake.size) request();
  else pacer.pause();
}
