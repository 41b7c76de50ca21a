// Turns hover, focus, taps, swipes and the arrow keys into changes of slide.

import type { Slideshow } from "../slideshow.ts";
import type { Input } from "./controls.ts";
import { capture, isForEffect, plainKey, SLOP } from "./events.ts";

const SWIPE_PX = 30;
const KEYS: Record<string, 1 | -1> = { ArrowLeft: -1, ArrowRight: 1 };

export class SlideInput implements Input {
  readonly #slideshow: Slideshow;
  #isHovered = false;
  #isFocused = false;
  #isTapped = false;
  /** Where the pointer went down. */
  #press?: [x: number, y: number];
  /** Focus that comes from a press would outstay the pointer, so it does not count. */
  #lastPressMs = -Infinity;
  #hasSwiped = false;

  constructor(slideshow: Slideshow) {
    this.#slideshow = slideshow;
  }

  reset(target?: Element): void {
    this.#isHovered = !!target?.matches(":hover");
    this.#isFocused = !!target?.matches(":focus-visible");
    this.#isTapped = false;
    this.#press = undefined;
    this.#engage();
  }

  handle(...[gesture, event]: Parameters<Input["handle"]>): void {
    const isTouch = event.pointerType === "touch";
    const swipes = this.#slideshow.trigger === "swipe";
    const [dx, dy] = this.#press ? [event.clientX - this.#press[0], event.clientY - this.#press[1]] : [NaN, NaN];

    if (/^(enter|over|leave|out)$/.test(gesture)) {
      if (!isTouch) this.#isHovered = /enter|over/.test(gesture);
    } else if (gesture === "focusin") this.#isFocused = event.timeStamp - this.#lastPressMs > 500;
    else if (gesture === "focusout") this.#isFocused = this.#isTapped = false;
    else if (gesture === "down" && !event.button) {
      this.#lastPressMs = event.timeStamp;
      this.#hasSwiped = false;
      if (isForEffect(event)) this.#press = [event.clientX, event.clientY];
    } else if (gesture === "move") {
      if (swipes && Math.abs(dx) > SLOP) capture(event);
    } else if (gesture === "up" || gesture === "cancel") {
      this.#lastPressMs = event.timeStamp;
      if (gesture === "up" && this.#press && isTouch && !swipes) this.#isTapped = !this.#isTapped;
      this.#hasSwiped = gesture === "up" && swipes && Math.abs(dx) > Math.max(SWIPE_PX, Math.abs(dy));
      if (this.#hasSwiped) this.#slideshow.move(dx < 0 ? 1 : -1);
      this.#press = undefined;
    } else if (swipes) {
      const step = gesture === "keydown" && KEYS[plainKey(event)];
      if (step) this.#slideshow.move(step);
      // A swipe neither picks the picture up nor follows a link around it.
      if (step || gesture === "dragstart" || (gesture === "click" && this.#hasSwiped && event.detail))
        event.preventDefault();
    }
    if (gesture !== "move") this.#engage();
  }

  #engage(): void {
    this.#slideshow.engage(this.#isHovered || this.#isFocused || this.#isTapped);
  }
}
