// Slides that hold more than a picture. The canvas goes under them, where their pictures are, and those and the
// backgrounds around them are hidden meanwhile. It is all done by animations, which write nothing into the page.

import type { Shadow } from "../../player/outlet.ts";

type Look = Record<string, string | number>;

/** The elements around a picture, from its parent to its slide. */
function wrappersOf(picture: Element, tag: Element): Element[] {
  const parent = picture.parentElement;
  return parent && parent !== tag ? [parent, ...wrappersOf(parent, tag)] : [];
}

/** On the page, before any transform. */
function cornerOf(element: HTMLElement | null): [left: number, top: number] {
  if (!element) return [0, 0];
  const parent = element.offsetParent as HTMLElement | null;
  const [left, top] = cornerOf(parent);
  return [left + element.offsetLeft + (parent?.clientLeft ?? 0), top + element.offsetTop + (parent?.clientTop ?? 0)];
}

export class Wrappers {
  readonly #tag: Element;
  readonly #shadow: Shadow;
  /** A caption that grows takes room from its picture. */
  readonly #sizes: ResizeObserver;
  #watched: Element[] = [];
  #animations: Animation[] = [];

  constructor(tag: Element, shadow: Shadow, resized: () => void) {
    this.#tag = tag;
    this.#shadow = shadow;
    this.#sizes = new ResizeObserver(resized);
  }

  watch(pictures: Element[]): void {
    for (const picture of this.#watched) if (!pictures.includes(picture)) this.#sizes.unobserve(picture);
    for (const picture of pictures) if (!this.#watched.includes(picture)) this.#sizes.observe(picture);
    this.#watched = pictures;
  }

  /**
   * Gives a function that has the canvas stand in for these two pictures. `uncover` has to come first, or it would read
   * its own work.
   */
  measure(pictures: HTMLElement[]): (progress: number) => void {
    const { stage, box } = this.#shadow;
    const wrappers = pictures.map((picture) => wrappersOf(picture, this.#tag));
    const places = pictures.map((picture, i) => this.#placeOf(picture, wrappers[i]!));
    const backdrops = wrappers.map((around) => {
      const { background, borderRadius } = getComputedStyle(around.at(-1) ?? box);
      return { background, borderRadius };
    });

    return (progress) => {
      const hold = (element: Element, looks: Look[]): void => {
        const animation = element.animate([looks[0]!, looks.at(-1)!], { duration: 1, fill: "both" });
        animation.pause();
        animation.currentTime = progress;
        this.#animations.push(animation);
      };
      hold(stage, places);
      hold(box, backdrops);
      for (const picture of pictures) hold(picture, [{ opacity: 0 }]);
      for (const wrapper of wrappers.flat()) hold(wrapper, [{ background: "none" }]);
    };
  }

  uncover(): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
  }

  #placeOf(picture: HTMLElement, wrappers: Element[]): Look {
    const [[left, top], [boxLeft, boxTop]] = [cornerOf(picture), cornerOf(this.#shadow.box)];
    const { width, height, borderRadius } = getComputedStyle(picture);
    // A wrapper that clips gives the picture its corners, and the box does so for the slide itself.
    const clip = wrappers
      .slice(0, -1)
      .map((each) => getComputedStyle(each))
      .find(({ overflow }) => overflow !== "visible");
    return {
      left: `${left - boxLeft}px`,
      top: `${top - boxTop}px`,
      width,
      height,
      borderRadius: (borderRadius === "0px" && clip?.borderRadius) || borderRadius,
    };
  }
}
