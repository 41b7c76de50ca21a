// Shows what an option does when that would otherwise wait for the pointer.

import type { Option, Tag } from "./effects.ts";
import type { Setup } from "./setup.ts";

const HOLD_MS = 2500;
const SWEEP_MS = 900;
const TIMINGS = ["duration", "easing"];

/** Stops a transition half way, for a while or until the visitor comes to try it. */
function hold(tag: Tag, over: AbortController): void {
  const { signal } = over;
  tag.progress = 0.5;
  const timer = setTimeout(() => over.abort(), HOLD_MS);
  tag.addEventListener("pointerenter", () => over.abort(), { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    tag.progress = null;
  });
}

/** Plays the change to the next picture, and back. */
function play(tag: Tag, over: AbortController): void {
  const { index } = tag;
  tag.pose = { from: index, to: index, progress: 0 };
  tag.index = index + 1;
  tag.addEventListener("change", () => over.abort(), { signal: over.signal });
  over.signal.addEventListener("abort", () => (tag.index = index));
}

/** Draws an imagined pointer across it. */
function sweep(tag: Tag, { signal }: AbortController): void {
  const start = performance.now();
  const move = (): void => {
    const share = (performance.now() - start) / SWEEP_MS;
    if (signal.aborted || share > 1) return void document.dispatchEvent(new PointerEvent("pointerout"));
    const { left, top, width, height } = tag.getBoundingClientRect();
    const [clientX, clientY] = [left + width * (0.15 + 0.7 * share), top + height * (0.5 + 0.15 * Math.sin(6 * share))];
    document.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, pointerType: "mouse" }));
    requestAnimationFrame(move);
  };
  requestAnimationFrame(move);
}

/** Starts whatever shows a change of `option`, if that takes anything. Aborting the result ends it. */
export function rehearse(tag: Tag, setup: Setup, { name, group }: Option): AbortController {
  const over = new AbortController();
  const canChange = setup.slides.length > 1 && !setup.get("progress");
  if (group === "stir" || name === "flow") sweep(tag, over);
  else if (canChange && TIMINGS.includes(name)) play(tag, over);
  else if (canChange && group === "own") hold(tag, over);
  return over;
}
