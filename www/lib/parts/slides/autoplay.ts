// When a slideshow moves on by itself.

import { page } from "../../page.ts";
import type { Settings } from "../../options/settings.ts";
import { isPagePlaying } from "../../playing.ts";

export class Autoplay {
  readonly #settings: Settings;
  readonly #move: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  /** What the visitor asked for, which wins until the page changes its mind. */
  #wish?: boolean;
  #wasAllowed = false;
  /** Pressing Play leaves the pointer or the focus on the slideshow, which must not hold it back. */
  #ignoresVisitor = false;

  constructor(settings: Settings, move: () => void) {
    this.#settings = settings;
    this.#move = move;
  }

  get isOn(): boolean {
    return !!this.#settings.values.autoplay && (this.#wish ?? this.#wasAllowed);
  }

  wish(plays: boolean): void {
    this.#wish = this.#ignoresVisitor = plays;
  }

  /** `isIdle` says that it rests on one of several slides, in sight. */
  follow(isIdle: boolean, isEngaged: boolean): void {
    const { autoplay, paused, controls } = this.#settings.values;
    const isAllowed = !paused && isPagePlaying() && !page.isCalm;
    if (isAllowed !== this.#wasAllowed || !controls) this.#wish = undefined;
    this.#wasAllowed = isAllowed;
    this.#ignoresVisitor &&= isEngaged;
    if (!this.isOn || !isIdle || (isEngaged && !this.#ignoresVisitor)) this.stop();
    else this.#timer ??= setTimeout(this.#move, (autoplay as number) * 1000);
  }

  /** The next wait starts afresh. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
