// The custom element of each effect.

import { capture } from "../capture.ts";
import type { CaptureOptions } from "../interfaces.ts";
import { Controls } from "../input/controls.ts";
import { propertyName, type Effect, type Option } from "../options/schema.ts";
import { defineProperties } from "../options/settings.ts";
import { Player } from "../player.ts";
import { View } from "./view.ts";

/** A removed tag keeps its textures this long, since frameworks move nodes by removing them. */
const GRACE_MS = 100;
const HINTS: Record<string, string> = { hover: "Picture", swipe: "Slideshow; the arrow keys change it" };

export function defineTag(effect: Effect): void {
  const tag = `yuragi-${effect.name}`;
  if (customElements.get(tag)) return;
  // React 18 writes `maxFps` as the attribute `maxfps`.
  const options = new Map(
    effect.options.flatMap((option) => [option.name, option.name.replace("-", "")].map((name) => [name, option])),
  );

  class YuragiElement extends HTMLElement {
    static observedAttributes = [...options.keys()];

    static {
      defineProperties(this.prototype, effect, (element) => ({
        get: (name) => element.#player.get(name),
        set: (option, input) => element.#set(option, input),
      }));
      if (options.has("progress")) {
        const mover = (step: 1 | -1) =>
          function (this: YuragiElement): void {
            this.#takeChildChanges();
            this.#player.slideshow!.move(step);
          };
        Object.assign(this.prototype, { next: mover(1), previous: mover(-1) });
      }
    }

    readonly #view = new View(this, effect);
    readonly #player = new Player(effect, this.#view);
    readonly #controls = new Controls(this.#player);
    readonly #children = new MutationObserver((records) => this.#childrenChanged(records));
    #freeTimer?: ReturnType<typeof setTimeout>;

    constructor() {
      super();
      const attributeFilter = ["src", "srcset", "class", "style"];
      this.#children.observe(this, { childList: true, subtree: true, attributeFilter });
      // A picture's events do not bubble, but they can be caught on their way down.
      for (const type of ["load", "error", "loadeddata", "play", "seeked"]) {
        this.addEventListener(type, ({ target }) => this.#eventFrom(target!), true);
      }
    }

    get ready(): Promise<void> {
      this.#takeChildChanges();
      return this.#player.ready;
    }

    capture(size?: CaptureOptions): Promise<Blob> {
      this.#takeChildChanges();
      return capture(this.#player, size);
    }

    override focus(how?: FocusOptions): void {
      if (this.#view.view.hasAttribute("tabindex")) this.#view.view.focus(how);
      else super.focus(how);
    }

    attributeChangedCallback(name: string, _: string | null, value: string | null): void {
      this.#set(options.get(name)!, value);
    }

    connectedCallback(): void {
      clearTimeout(this.#freeTimer);
      // A property set before the upgrade is the element's own, and hides the class's.
      const self = this as Record<string, unknown>;
      for (const option of effect.options) {
        const property = propertyName(option.name);
        if (!Object.hasOwn(self, property)) continue;
        const value = self[property];
        delete self[property];
        this.#set(option, value);
      }
      this.#children.takeRecords();
      this.#view.assignChildren();
      this.#player.picturesChanged(false);
      this.#player.connect();
      this.#describe();
    }

    disconnectedCallback(): void {
      this.#controls.stop();
      this.#player.disconnect();
      this.#freeTimer = setTimeout(() => this.#player.free(), GRACE_MS);
    }

    #set(option: Option, input: unknown): void {
      this.#player.set(option, input);
      if (this.isConnected) this.#describe();
    }

    #describe(): void {
      if (this.isConnected) this.#controls.update();
      const hint = HINTS[this.#controls.mode] ?? `${effect.name}; the arrow keys turn it`;
      this.#view.describe(this.#player.settings.values, hint, !!this.#player.failure);
    }

    #eventFrom(target: EventTarget): void {
      if (target === this) this.#describe();
      else if (this.#view.pictures().includes(target as HTMLImageElement)) this.#player.invalidate(false);
    }

    #takeChildChanges(): void {
      this.#childrenChanged(this.#children.takeRecords());
    }

    #childrenChanged(records: MutationRecord[]): void {
      const before = this.#view.pictures();
      if (records.some(({ type }) => type === "childList")) this.#view.assignChildren();
      const after = this.#view.pictures();
      if (before.length !== after.length || before.some((picture, i) => picture !== after[i])) {
        this.#player.picturesChanged(true);
        this.#describe();
      } else if (records.some(({ target }) => after.includes(target as HTMLImageElement))) this.#player.invalidate();
    }
  }

  customElements.define(tag, YuragiElement);
}
