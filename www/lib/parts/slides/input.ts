// Turns hover, focus, taps, swipes and the arrow keys into wishes for a slideshow.

import { Controls, SIDEWAYS, type InputEvent, type Manner } from "../../input/controls.ts";
import { watchCover } from "../../input/cover.ts";
import { cancelClick, capturePointer, CONTROLS, isForEffect, plainKey, SLOP } from "../../input/events.ts";
import type { Outlet } from "../../player/outlet.ts";

const SWIPE_PX = 30;
const KEYS: Record<string, 1 | -1> = { ArrowLeft: -1, ArrowRight: 1 };
const MANNERS = {
  hover: { followsControl: true, isTabStop: true },
  swipe: { followsControl: true, isTabStop: true, touchAction: SIDEWAYS },
  /** Its buttons are the tab stops. */
  buttons: { isTabStop: false, touchAction: SIDEWAYS },
  /** Only to hold autoplay back. */
  watch: { followsControl: true, isTabStop: false },
} satisfies Record<string, Manner>;

export type Mode = keyof typeof MANNERS;

export interface Wishes {
  move(step: 1 | -1): void;
  /** Whether the visitor is at it, by hover, keyboard focus or a tap. */
  engage(isEngaged: boolean): void;
}

export class SlideInput {
  readonly #controls: Controls;
  readonly #outlet: Outlet;
  readonly #wishes: Wishes;
  #mode?: Mode;
  #isRouted = false;
  /** The ways in which the visitor is at it. */
  readonly #engaged = { hover: false, cover: false, focus: false, tap: false };
  /** Where the pointer went down. */
  #press?: [x: number, y: number];

  constructor(outlet: Outlet, wishes: Wishes) {
    this.#outlet = outlet;
    this.#wishes = wishes;
    this.#controls = new Controls(outlet, (gesture, event) => this.#handle(gesture, event));
  }

  /** Whether being at it shows the next slide. A page that routes a hover to it means that, trigger or none. */
  get peeks(): boolean {
    return this.#mode === "hover" || (this.#isRouted && !this.#swipes);
  }

  route(event: Event): void {
    this.#isRouted = true;
    this.#controls.handleEvent(event);
  }

  use(mode: Mode | undefined, isSeen: boolean): void {
    const { element, fixed } = this.#outlet;
    if (fixed) return;
    this.#mode = mode;
    watchCover(element, mode && isSeen ? (cover) => this.#note({ cover }) : undefined);
    if (this.#controls.use(mode && MANNERS[mode])) {
      this.#press = undefined;
      // A touch leaves `:hover` behind it.
      const hover = !!this.#controls.target?.matches(":hover") && matchMedia("(hover)").matches;
      this.#note({ hover, cover: false, focus: this.#hasKeyboardFocus, tap: false });
    } else if (!isSeen) this.#note({ cover: false });
  }

  get #swipes(): boolean {
    return this.#mode === "swipe" || this.#mode === "buttons";
  }

  /** A link that holds a picture is a slide, which can be swiped, and the tag's own buttons take the arrow keys. */
  #isForSlides(event: Event): boolean {
    const [target, { box }] = [event.composedPath()[0] as Element, this.#outlet];
    if (isForEffect(event) || box.contains(target)) return true;
    const control = target.closest(CONTROLS);
    return this.#outlet.pictures().some((picture) => picture instanceof Node && control?.contains(picture));
  }

  /** Focus that came from a press would outstay the pointer, and the browser knows which it was. */
  get #hasKeyboardFocus(): boolean {
    const { target } = this.#controls;
    return !!target && [target, this.#outlet.box].some((each) => each.matches(":focus-visible,:has(:focus-visible)"));
  }

  #note(change: Partial<Record<"hover" | "cover" | "focus" | "tap", boolean>>): void {
    this.#wishes.engage(Object.values(Object.assign(this.#engaged, change)).includes(true));
  }

  #handle(gesture: string, event: InputEvent): void {
    const isTouch = event.pointerType === "touch";
    const swipes = this.#swipes;
    const [dx, dy] = this.#press ? [event.clientX - this.#press[0], event.clientY - this.#press[1]] : [NaN, NaN];

    if (/^(enter|over|leave|out)$/.test(gesture)) {
      if (!isTouch) this.#note({ hover: /enter|over/.test(gesture) });
    } else if (gesture === "focusin") this.#note({ focus: this.#hasKeyboardFocus });
    else if (gesture === "focusout") this.#note({ focus: false, tap: false });
    else if (gesture === "down" && !event.button) {
      if (this.#isForSlides(event)) this.#press = [event.clientX, event.clientY];
      this.#note({ focus: false });
    } else if (gesture === "move") {
      if (swipes && Math.abs(dx) > SLOP) capturePointer(event);
    } else if (gesture === "up" && this.#press) {
      this.#press = undefined;
      if (isTouch && this.peeks) this.#note({ tap: !this.#engaged.tap });
      if (!swipes || !(Math.abs(dx) > Math.max(SWIPE_PX, Math.abs(dy)))) return;
      cancelClick(event);
      this.#wishes.move(dx < 0 ? 1 : -1);
    } else if (gesture === "cancel") this.#press = undefined;
    else if (swipes) {
      const step = gesture === "keydown" && KEYS[plainKey(event, this.#isForSlides(event))];
      if (step) {
        this.#note({ focus: true });
        this.#wishes.move(step);
      }
      // A swipe does not pick the picture up.
      if (step || gesture === "dragstart") event.preventDefault();
    }
  }
}
