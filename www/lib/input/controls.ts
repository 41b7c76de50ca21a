// Connects an effect to the pointer and the keyboard, for as long as its options ask for that.

import type { Player } from "../player.ts";
import { OrbitInput } from "./orbit.ts";
import { SlideInput } from "./slides.ts";

/** What an event is, whether it came as a pointer event or a mouse event: `down`, `enter`, `keydown`. */
export type Gesture = string;

export interface Input {
  handle(gesture: Gesture, event: PointerEvent & KeyboardEvent & WheelEvent): void;
  /** Forgets any gesture under way; `target` is what will be listened to from now on. */
  reset(target?: Element): void;
}

const EVENTS =
  "pointerdown pointermove pointerup pointercancel pointerenter pointerleave focusin focusout keydown click dragstart";
const CONTROL = "a[href],button,summary,label,[role=button],[role=link]";

function enclosingControl(element: Element | undefined): HTMLElement | undefined {
  return (
    element && (element.closest<HTMLElement>(CONTROL) ?? enclosingControl((element.getRootNode() as ShadowRoot).host))
  );
}

export class Controls {
  /** `orbit`, `zoom`, `hover`, `swipe`, or nothing. */
  mode = "";
  readonly #player: Player;
  readonly #input: Input;
  #listeners?: AbortController;
  #lastEvent?: Event;

  constructor(player: Player) {
    this.#player = player;
    this.#input = player.slideshow ? new SlideInput(player.slideshow) : new OrbitInput(player);
  }

  /** Also takes the events that a page routes by itself. */
  readonly handleEvent = (event: Event): void => {
    if (!event?.type || event === this.#lastEvent) return;
    this.#lastEvent = event;
    this.#input.handle(event.type.replace(/^(pointer|mouse)/, ""), event as Parameters<Input["handle"]>[1]);
  };

  update(): void {
    const { settings, slideshow, outlet } = this.#player;
    const { orbit, zoom, autoplay } = settings.values;
    const trigger = slideshow?.trigger === "none" ? autoplay && "watch" : slideshow?.trigger;
    const mode = (trigger as string) || (orbit ? (zoom ? "zoom" : "orbit") : "");
    if (mode === this.mode) return;
    this.stop();
    this.mode = mode;
    if (!mode) return;

    const { element, view } = outlet;
    const { signal } = (this.#listeners = new AbortController());
    // Inside a link or a button, that is the one tab stop, and hover and focus are its own.
    const control = enclosingControl(element);
    const target = (slideshow && control) || element;
    for (const type of [...EVENTS.split(" "), ...(mode === "zoom" ? ["wheel"] : [])]) {
      target.addEventListener(type, this.handleEvent, { signal, passive: false });
    }
    this.#input.reset(target);

    const isTabStop = !control && mode !== "watch" && !element.hasAttribute("tabindex");
    if (isTabStop) view.tabIndex = 0;
    const { touchAction, cursor } = view.style;
    if (mode !== "hover" && mode !== "watch") view.style.touchAction = mode === "zoom" ? "none" : "pan-y pinch-zoom";
    if (!slideshow) view.style.cursor = "grab";
    signal.onabort = () => {
      if (isTabStop) view.removeAttribute("tabindex");
      Object.assign(view.style, { touchAction, cursor });
    };
  }

  stop(): void {
    this.#listeners?.abort();
    if (this.mode) this.#input.reset();
    this.mode = "";
  }
}
