// Connects a part to the pointer and the keyboard, for as long as its options ask for that.

import { ancestry } from "../magnification.ts";
import type { Outlet } from "../player/outlet.ts";

export type InputEvent = PointerEvent & KeyboardEvent & WheelEvent;
/** `gesture` says what an event is, whether it came as a pointer event or a mouse event: `down`, `enter`, `keydown`. */
export type Handler = (gesture: string, event: InputEvent) => void;

export interface Manner {
  /** Inside a link or a button, hover and focus are that control's own. */
  followsControl?: boolean;
  isTabStop: boolean;
  takesWheel?: boolean;
  touchAction?: string;
  cursor?: string;
}

/** Lets the page scroll and zoom around a sideways drag. */
export const SIDEWAYS = "pan-y pinch-zoom";

const EVENTS =
  "pointerdown pointermove pointerup pointercancel pointerenter pointerleave focusin focusout keydown dragstart";
const CONTROL = "a[href],button,summary,label,[role=button],[role=link]";

export class Controls {
  /** What is listened to. */
  target?: Element;
  readonly #outlet: Outlet;
  readonly #handle: Handler;
  #manner?: Manner;
  #control?: Element;
  #listeners?: AbortController;
  #lastEvent?: Event;

  constructor(outlet: Outlet, handle: Handler) {
    this.#outlet = outlet;
    this.#handle = handle;
  }

  /** Also takes the events that a page routes by itself. */
  handleEvent(event: Event): void {
    if (!event?.type || event === this.#lastEvent) return;
    this.#lastEvent = event;
    this.#handle(event.type.replace(/^(pointer|mouse)/, ""), event as InputEvent);
  }

  /** Listens in this manner, or not at all. Returns whether that is a change. */
  use(manner?: Manner): boolean {
    const { element, box } = this.#outlet;
    const control = manner && ancestry(element).find((each) => each.matches(CONTROL));
    if (manner === this.#manner && control === this.#control) return false;
    this.#listeners?.abort();
    [this.#manner, this.#control] = [manner, control];
    this.target = manner && ((manner.followsControl && control) || element);
    if (!manner) return true;

    const { signal } = (this.#listeners = new AbortController());
    for (const type of `${EVENTS}${manner.takesWheel ? " wheel" : ""}`.split(" ")) {
      this.target!.addEventListener(type, this, { signal, passive: false });
    }
    // A link or a button around it is the one tab stop.
    const isTabStop = manner.isTabStop && !control && !element.hasAttribute("tabindex");
    if (isTabStop) box.tabIndex = 0;
    const { touchAction, cursor } = box.style;
    Object.assign(box.style, { touchAction: manner.touchAction ?? touchAction, cursor: manner.cursor ?? cursor });
    signal.onabort = () => {
      if (isTabStop) box.removeAttribute("tabindex");
      Object.assign(box.style, { touchAction, cursor });
    };
    return true;
  }
}
