// Where an element is and how large, through three observers that all effects share.

import { scaled, type Size } from "./canvas.ts";

/** Effects this close to the viewport load and hold their pictures; farther ones hold nothing. */
const NEAR = "400px";

const placements = new WeakMap<Element, Placement>();
let observers: [near: IntersectionObserver, visible: IntersectionObserver, size: ResizeObserver] | undefined;

function each<Entry extends { target: Element }>(read: (placement: Placement, entry: Entry) => void) {
  return (entries: Entry[]): void => {
    for (const entry of entries) {
      const placement = placements.get(entry.target);
      if (placement) read(placement, entry);
      placement?.changed();
    }
  };
}

export class Placement {
  /** Undefined until the browser has said. */
  isNear: boolean | undefined;
  isVisible = false;
  isObserved = false;
  /** The content box as last observed, in CSS pixels and, where the browser tells, in device pixels. */
  observed: [css: Size, device?: ResizeObserverSize] = [[0, 0]];
  readonly changed: () => void;
  readonly #element: HTMLElement;

  constructor(element: HTMLElement, changed: () => void) {
    this.#element = element;
    this.changed = changed;
  }

  observe(): void {
    observers ??= [
      new IntersectionObserver(
        each((placement, entry) => (placement.isNear = entry.isIntersecting)),
        { rootMargin: NEAR, scrollMargin: NEAR },
      ),
      new IntersectionObserver(each((placement, entry) => (placement.isVisible = entry.isIntersecting))),
      new ResizeObserver(
        each((placement, { contentRect, devicePixelContentBoxSize }) => {
          placement.observed = [[contentRect.width, contentRect.height], devicePixelContentBoxSize?.[0]];
        }),
      ),
    ];
    this.isObserved = true;
    placements.set(this.#element, this);
    for (const observer of observers) observer.observe(this.#element);
  }

  unobserve(): void {
    if (placements.get(this.#element) === this) {
      placements.delete(this.#element);
      for (const observer of observers!) observer.unobserve(this.#element);
    }
    this.isNear = undefined;
    this.isVisible = this.isObserved = false;
  }

  /** Reads the layout now, for a caller that cannot wait for the observer. */
  measure(): void {
    const style = getComputedStyle(this.#element);
    const { clientWidth, clientHeight } = this.#element;
    const inside = (outer: number, ...pads: string[]): number =>
      Math.max(0, outer - parseFloat(pads[0]!) - parseFloat(pads[1]!)) || 0;
    const width = inside(clientWidth, style.paddingLeft, style.paddingRight);
    const height = inside(clientHeight, style.paddingTop, style.paddingBottom);
    const [known] = this.observed;
    // These are whole pixels, so what the observer saw is better while it still agrees.
    if (Math.abs(width - known[0]) >= 1 || Math.abs(height - known[1]) >= 1) this.observed = [[width, height]];
  }

  get hasArea(): boolean {
    return this.observed[0].every(Boolean);
  }

  get isSeen(): boolean {
    return this.isVisible && this.hasArea && !document.hidden;
  }

  /** The size to draw at. */
  get pixels(): Size {
    const [[width, height], device] = this.observed;
    const size: Size = [width * devicePixelRatio, height * devicePixelRatio];
    // The browser's own rounding is exact, but is stale after a change of ratio and turned in vertical text.
    const agrees = device && Math.abs(device.inlineSize - size[0]) + Math.abs(device.blockSize - size[1]) < 2;
    return scaled(agrees ? [device.inlineSize, device.blockSize] : size);
  }
}
