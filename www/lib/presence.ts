// Where an element is and how large, through observers that all effects share.

import { scaled, type Size } from "./canvas.ts";
import { magnificationOf, watchMagnification } from "./magnification.ts";

/** Effects this close to the viewport load and hold their pictures; farther ones hold nothing. */
const NEAR = "400px";

const observed = new Map<Element, Presence>();

export class Presence {
  static #observers?: (IntersectionObserver | ResizeObserver)[];
  static #watchTransforms: (element: Element) => void;

  /** The content box, in CSS pixels. */
  cssSize: Size = [0, 0];
  /** By CSS transforms. */
  magnification = 1;
  readonly #element: HTMLElement;
  readonly #changed: () => void;
  #deviceSize?: ResizeObserverSize;
  #isNear?: boolean;
  #isVisible = false;
  #wasDetached = false;

  constructor(element: HTMLElement, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
  }

  static #createObservers(): (IntersectionObserver | ResizeObserver)[] {
    const each =
      <Entry extends { target: Element }>(read: (presence: Presence, entry: Entry) => void) =>
      (entries: Entry[]): void => {
        // All are read before any acts, so that the page is laid out once.
        const known = entries.filter(({ target }) => observed.has(target));
        for (const entry of known) read(observed.get(entry.target)!, entry);
        for (const { target } of known) {
          const presence = observed.get(target);
          if (presence) presence.#changed();
        }
      };
    const remeasure = each((presence) => presence.#measureMagnification());
    Presence.#watchTransforms = watchMagnification(() =>
      remeasure([...observed].filter(([, presence]) => presence.#isNear).map(([target]) => ({ target }))),
    );
    return [
      new IntersectionObserver(
        each((presence, entry) => {
          presence.#isNear = entry.isIntersecting;
          if (entry.isIntersecting) presence.#measureMagnification();
        }),
        { rootMargin: NEAR, scrollMargin: NEAR },
      ),
      new IntersectionObserver(each((presence, entry) => (presence.#isVisible = entry.isIntersecting))),
      new ResizeObserver(
        each((presence, { contentRect, devicePixelContentBoxSize }) => {
          presence.cssSize = [contentRect.width, contentRect.height];
          presence.#deviceSize = devicePixelContentBoxSize?.[0];
        }),
      ),
    ];
  }

  get isObserved(): boolean {
    return observed.get(this.#element) === this;
  }

  /** A canvas that has yet to be put in a document is there to be copied from, so it counts as seen. */
  get isDetached(): boolean {
    return (this.#wasDetached &&= !this.#element.isConnected);
  }

  /** Undefined until the browser has said. */
  get isNear(): boolean | undefined {
    return this.isDetached || this.#isNear;
  }

  /** On the page, and not known to be far from the viewport. */
  get isWanted(): boolean {
    return this.isObserved && this.isNear !== false;
  }

  get hasArea(): boolean {
    return this.cssSize.every(Boolean);
  }

  get isSeen(): boolean {
    return (this.isDetached || (this.#isVisible && this.hasArea)) && !document.hidden;
  }

  /** Pixels to draw along a CSS pixel. */
  get pixelRatio(): number {
    return devicePixelRatio * this.magnification;
  }

  /** The size to draw at. */
  get size(): Size {
    const [device, ratio] = [this.#deviceSize, this.pixelRatio];
    const size: Size = [this.cssSize[0] * ratio, this.cssSize[1] * ratio];
    // The browser's own rounding is exact, but is stale after a change of ratio and turned in vertical text.
    const agrees = device && Math.abs(device.inlineSize - size[0]) + Math.abs(device.blockSize - size[1]) < 2;
    return scaled(agrees ? [device.inlineSize, device.blockSize] : size);
  }

  observe(): void {
    this.#wasDetached = !this.#element.isConnected;
    observed.set(this.#element, this);
    for (const observer of (Presence.#observers ??= Presence.#createObservers())) observer.observe(this.#element);
  }

  unobserve(): void {
    if (!this.isObserved) return;
    observed.delete(this.#element);
    for (const observer of Presence.#observers!) observer.unobserve(this.#element);
    this.#isNear = undefined;
    this.#isVisible = this.#wasDetached = false;
  }

  /** Reads the layout now, for a caller that cannot wait for the observer. */
  measure(): void {
    const style = getComputedStyle(this.#element);
    const { clientWidth, clientHeight } = this.#element;
    const inside = (outer: number, ...pads: string[]): number =>
      Math.max(0, outer - parseFloat(pads[0]!) - parseFloat(pads[1]!)) || 0;
    const size: Size = [
      inside(clientWidth, style.paddingLeft, style.paddingRight),
      inside(clientHeight, style.paddingTop, style.paddingBottom),
    ];
    // These are whole pixels, so what the observer saw is better while it still agrees.
    if (size.some((side, axis) => Math.abs(side - this.cssSize[axis]!) >= 1)) this.cssSize = size;
    if (this.isObserved) this.#measureMagnification();
  }

  #measureMagnification(): void {
    this.magnification = magnificationOf(this.#element);
    Presence.#watchTransforms(this.#element);
  }
}
