// A tag's own slides under its canvas: which of them show, and lending their CSS to the canvas.

import type { Size } from "../../canvas.ts";
import type { Shadow } from "../../player/outlet.ts";

/** What a page does to a picture, and the browser can do to the canvas too. */
const LOOKS = (
  "filter opacity clipPath mask transform transformOrigin scale rotate translate " +
  "background boxShadow padding borderRadius borderWidth borderStyle borderColor"
).split(" ") as (keyof CSSStyleDeclaration & string)[];

/** The room that a picture's border and padding take, in CSS pixels. */
export function insetsOf(style: CSSStyleDeclaration): Size {
  const sum = (...sides: string[]): number =>
    sides
      .flatMap((side) => [`padding-${side}`, `border-${side}-width`])
      .reduce((total, name) => total + (parseFloat(style.getPropertyValue(name)) || 0), 0);
  return [sum("left", "right"), sum("top", "bottom")];
}

export class Stack {
  readonly #shadow: Shadow;
  #shown = new Map<HTMLSlotElement, number>();
  /** Holds the canvas between the looks of two slides. */
  #blend?: Animation;
  #blendKey = "";
  #plain?: Record<string, unknown>;

  constructor(shadow: Shadow) {
    this.#shadow = shadow;
  }

  /** Gives these slides these opacities, over `seconds`. Only those that change are touched. */
  show(opacities: [slide: number, opacity: number][], seconds = 0): void {
    const before = this.#shown;
    const shown = (this.#shown = new Map());
    for (const [slide, opacity] of opacities) {
      const slot = this.#shadow.slots[slide];
      if (slot) shown.set(slot, (shown.get(slot) ?? 0) + opacity);
    }
    // Adding two fading slides keeps the page from showing through them.
    const mixBlendMode = seconds || shown.size > 1 ? "plus-lighter" : "";
    for (const slot of new Set([...before.keys(), ...shown.keys()])) {
      const opacity = shown.get(slot) ?? 0;
      if (opacity === before.get(slot) && mixBlendMode === slot.style.mixBlendMode) continue;
      Object.assign(slot.style, { opacity, mixBlendMode, transition: `opacity ${seconds}s` });
      slot.inert = opacity < 0.5;
    }
  }

  /** Styles the canvas as the page does these two pictures. It is read each frame, as a hover may be changing it. */
  dress(pictures: Element[], progress: number): void {
    const { stage } = this.#shadow;
    const looksOf = (element: Element): Record<string, unknown> => {
      const style = getComputedStyle(element);
      return Object.fromEntries(LOOKS.map((name) => [name, style[name]]));
    };
    const plain = (this.#plain ??= looksOf(stage));
    const looks = pictures.map(looksOf);
    // The rest is left out, since even `filter: none` would cost a layer while it is animated.
    const used = LOOKS.filter((name) => looks.some((look) => look[name] !== plain[name]));
    const key = JSON.stringify(looks, used);
    if (key !== this.#blendKey) {
      this.#blend?.cancel();
      this.#blend = used.length ? stage.animate(JSON.parse(key), { duration: 1, fill: "both" }) : undefined;
      this.#blend?.pause();
      this.#blendKey = key;
    }
    if (this.#blend) this.#blend.currentTime = progress;
  }

  undress(): void {
    this.#blend?.cancel();
    [this.#blend, this.#plain, this.#blendKey] = [undefined, undefined, ""];
  }
}
