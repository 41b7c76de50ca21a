// A tag's own slides under its canvas: which of them show, and lending their CSS to the canvas.

import { Late } from "../../late.ts";
import { clamp } from "../../options/parse.ts";
import type { Shadow } from "../../player/outlet.ts";
import type { Wrappers } from "./wrappers.ts";

/** What a page does to a picture, and the browser can do to the canvas too. */
const LOOKS = (
  "filter opacity clipPath mask transform transformOrigin scale rotate translate " +
  "background boxShadow padding borderRadius borderWidth borderStyle borderColor"
).split(" ") as (keyof CSSStyleDeclaration & string)[];

export class Stack {
  readonly #shadow: Shadow;
  readonly #wrappers: Late<Wrappers>;
  #shown = new Map<HTMLSlotElement, number>();
  /** Holds the canvas between the looks of two slides. */
  #blend?: Animation;
  #blendKey = "";
  /** What the latest `dress` was given. */
  #dressed?: HTMLElement[];
  #plain?: Record<string, unknown>;

  /** `resized` is called when a watched picture changes size inside its slide. */
  constructor(tag: Element, shadow: Shadow, resized: () => void) {
    this.#shadow = shadow;
    this.#wrappers = new Late(async () => new (await import("./wrappers.ts")).Wrappers(tag, shadow, resized));
  }

  /** Whether the canvas can stand in for its pictures yet. */
  get canBeCovered(): boolean {
    return !this.#shadow.isWrapped || !!this.#wrappers.value;
  }

  prepare(): Promise<unknown> | undefined {
    return this.#shadow.isWrapped ? this.#wrappers.fetch() : undefined;
  }

  watch(pictures: Element[]): void {
    this.#wrappers.value?.watch(this.#shadow.isWrapped ? pictures.filter(Boolean) : []);
  }

  /** Whether a slide is, or has in it, an element of this kind. */
  holds(selector: string): boolean {
    const { isWrapped, slots } = this.#shadow;
    return isWrapped && slots.some((slot) => slot.assignedElements()[0]?.matches(`${selector},:has(${selector})`));
  }

  /** `isCovered` says that the canvas shows the pictures, so only what else the slides hold is seen. */
  showBetween(from: number, to: number, progress: number, isCovered: boolean): void {
    if (isCovered && !this.#shadow.isWrapped) return this.show([[progress < 0.5 ? from : to, 1]]);
    // One caption has all but gone when the next comes, as two on top of each other cannot be read.
    const [leaving, coming] = isCovered ? [1 - progress / 0.45, (progress - 0.3) / 0.45] : [1 - progress, progress];
    this.show([
      [from, clamp(leaving, 0, 1)],
      [to, clamp(coming, 0, 1)],
    ]);
  }

  /** Gives these slides these opacities, over `seconds`. The clearest takes the input. Only what changes is touched. */
  show(opacities: [slide: number, opacity: number][], seconds = 0): void {
    const { slots, box } = this.#shadow;
    const before = this.#shown;
    const shown = (this.#shown = new Map());
    for (const [slide, opacity] of opacities) {
      const slot = slots[slide];
      if (slot) shown.set(slot, (shown.get(slot) ?? 0) + opacity);
    }
    const clearest = [...shown.keys()].sort((a, b) => shown.get(b) - shown.get(a))[0];
    // Adding two fading slides keeps the page from showing through them.
    const mixBlendMode = seconds || shown.size > 1 ? "plus-lighter" : "";
    for (const slot of new Set([...before.keys(), ...shown.keys()])) {
      const [opacity, isInert] = [shown.get(slot) ?? 0, slot !== clearest];
      if (opacity === before.get(slot) && mixBlendMode === slot.style.mixBlendMode && isInert === slot.inert) continue;
      Object.assign(slot.style, { opacity, mixBlendMode, transition: `opacity ${seconds}s` });
      // The keyboard would otherwise be thrown back to the top of the page.
      if (isInert && slot.assignedElements()[0]?.matches(":focus-within")) {
        if (!box.hasAttribute("tabindex")) box.tabIndex = -1;
        box.focus({ preventScroll: true });
      }
      slot.inert = isInert;
    }
  }

  /**
   * Styles the canvas as the page does these two pictures. It is read each frame, as a hover may be changing it. All
   * tags finish each step before any takes the next, so the page is laid out once however many they are.
   */
  async dress(pictures: HTMLElement[], progress: number): Promise<void> {
    const { stage, isWrapped } = this.#shadow;
    this.#dressed = pictures;
    await this.#wrappers.value?.uncover();
    const looksOf = (element: Element): Record<string, unknown> => {
      const style = getComputedStyle(element);
      return Object.fromEntries(LOOKS.map((name) => [name, style[name]]));
    };
    const [plain, looks] = [this.#plain ?? looksOf(stage), pictures.map(looksOf)];
    const cover = await (isWrapped ? this.#wrappers.value?.measure(pictures) : undefined);
    if (this.#dressed !== pictures) return;
    this.#plain = plain;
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
    cover?.(progress);
  }

  undress(): void {
    this.#wrappers.value?.uncover();
    this.#blend?.cancel();
    this.#blend = this.#plain = this.#dressed = undefined;
    this.#blendKey = "";
  }
}
