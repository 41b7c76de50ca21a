// A tag's shadow tree: the page's pictures, the canvas over them, and the page's other children on top.

import { context2d, resize } from "../canvas.ts";
import { PICTURES_CSS, SHADOW_CSS } from "../generated/styles.ts";
import type { Value } from "../options/parse.ts";
import type { Effect } from "../options/schema.ts";
import type { Outlet } from "../outlet.ts";
import { copy, sharedScreen, type Patch, type Screen } from "../render/screen.ts";

type Media = HTMLImageElement | HTMLVideoElement;

// Constructed sheets, because a Content-Security-Policy may forbid <style>.
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

function adopt(root: Document | ShadowRoot, css: string): void {
  // A sheet belongs to one document, and a tag can be moved into a frame's.
  const owner = root.ownerDocument ?? (root as Document);
  if (!owner.defaultView) return;
  const known = sheets.get(owner) ?? {};
  sheets.set(owner, known);
  if (!known[css]) (known[css] = new owner.defaultView.CSSStyleSheet()).replaceSync(css);
  if (!root.adoptedStyleSheets.includes(known[css])) root.adoptedStyleSheets = [...root.adoptedStyleSheets, known[css]];
}

function create<Name extends keyof HTMLElementTagNameMap>(name: Name, className = ""): HTMLElementTagNameMap[Name] {
  return Object.assign(document.createElement(name), { className });
}

const mediaIn = (child: Node): Media | null =>
  child instanceof HTMLPictureElement
    ? child.querySelector("img")
    : /^(IMG|VIDEO)$/.test(child.nodeName)
      ? (child as Media)
      : null;

export class View implements Outlet {
  readonly label: string;
  readonly element: HTMLElement;
  readonly view = create("div", "view");
  readonly #effect: Effect;
  readonly #frame = create("div", "frame");
  readonly #sizer = create("div", "sizer");
  readonly #poster = create("img");
  readonly #overlay = create("slot", "overlay");
  /** One for each of the page's pictures, so that they can fade without being touched. */
  readonly #slots: HTMLSlotElement[] = [];
  readonly #hasSlides: boolean;
  readonly #mostPictures: number;
  #pictures: Media[] = [];
  #shown?: HTMLCanvasElement;
  #shownAt = "";
  #own?: CanvasRenderingContext2D;

  constructor(element: HTMLElement, effect: Effect) {
    this.label = `<${element.localName}>`;
    this.element = element;
    this.#effect = effect;
    this.#hasSlides = effect.options.some(({ name }) => name === "progress");
    this.#mostPictures = this.#hasSlides ? Infinity : +effect.options.some(({ kind }) => kind === "subject");

    const [width, height] = effect.size;
    this.#sizer.style.cssText = `--width:${width}px;--ratio:${width}/${height}`;
    this.#poster.alt = "";
    this.#poster.draggable = false;
    this.view.append(this.#poster);
    this.#frame.append(this.#sizer, this.view);
    const root = element.attachShadow({ mode: "open", slotAssignment: "manual" });
    root.append(this.#frame, this.#overlay);
  }

  get screen(): Screen {
    return sharedScreen(this.#effect.isSolid);
  }

  pictures(): Media[] {
    return this.#pictures;
  }

  /** Sorts the tag's children into pictures and the rest. */
  assignChildren(): void {
    const children = [...this.element.childNodes].filter((node) => node instanceof Element || node instanceof Text);
    // Without a doctype, a percentage height inside anything but a grid is one of the viewport.
    const isQuirky = this.element.ownerDocument.compatMode === "BackCompat";
    adopt(this.element.shadowRoot!, SHADOW_CSS + (isQuirky ? ":host{display:inline-grid}" : ""));
    const holders = children.filter(mediaIn).slice(0, this.#mostPictures);
    if (holders.length && this.element.isConnected) adopt(this.element.getRootNode() as Document, PICTURES_CSS);
    this.#pictures = holders.map((holder) => mediaIn(holder)!);

    for (const slot of this.#slots.splice(holders.length)) slot.remove();
    holders.forEach((holder, i) =>
      (this.#slots[i] ??= this.view.insertBefore(create("slot"), this.#poster)).assign(holder),
    );
    const taken = new Set(holders);
    this.#overlay.assign(...children.filter((child) => !taken.has(child)));
    this.#frame.classList.toggle("slides", this.#hasSlides && holders.length > 0);
  }

  /** Shows what the options mean for the DOM. `hint` tells how to use a tag that takes input. */
  describe(values: Record<string, Value>, hint: string, hasFailed: boolean): void {
    const find = (kind: string): Value | undefined =>
      values[this.#effect.options.find((option) => option.kind === kind)?.name ?? ""];
    const subject = hasFailed && !this.#pictures.length ? find("subject") : null;
    const poster = values.poster ?? subject;
    if (typeof poster !== "string") this.#poster.removeAttribute("src");
    else if (this.#poster.getAttribute("src") !== poster) this.#poster.src = poster;

    this.#sizer.textContent = (find("lettering") as string | null) ?? "";
    this.view.style.setProperty("--yuragi-fit", (values.fit as string) ?? "contain");
    // Without a name it has no role, which leaves it as decoration and the page's pictures as they are.
    const name = (values.alt as string | null) ?? (this.view.hasAttribute("tabindex") ? hint : null);
    this.view.ariaLabel = name;
    this.view.role = name && (this.#pictures.length && (this.#hasSlides || !values.alt) ? "group" : "img");
  }

  present([width, height, ...shares]: Patch, source: HTMLCanvasElement, x?: number, y?: number): void {
    if (x === undefined) this.#freeOwn();
    else {
      const own = (this.#own ??= context2d(0, 0));
      resize(own.canvas, width, height);
      copy(own, source, x, y!);
      source = own.canvas;
    }
    if (source !== this.#shown || source.parentNode !== this.view) {
      this.#removeShown();
      source.ariaHidden = "true";
      this.#shown = this.view.appendChild(source);
      this.#frame.classList.add("drawn");
    }
    if (this.#shownAt !== `${shares}`) {
      this.#shownAt = `${shares}`;
      const [left, top, wide, high] = shares.map((share) => `${100 * share}%`);
      Object.assign(source.style, { left, top, width: wide, height: high });
    }
  }

  hide(): void {
    this.#removeShown();
    this.#freeOwn();
    this.#frame.classList.remove("drawn");
  }

  #removeShown(): void {
    // The shared canvas may have gone to another tag since.
    if (this.#shown?.parentNode === this.view) this.#shown.remove();
    this.#shown = undefined;
    this.#shownAt = "";
  }

  #freeOwn(): void {
    if (this.#own) this.#own.canvas.width = 0;
    this.#own = undefined;
  }

  readonly showSlides = (opacities: Record<number, number>, seconds: number): void => {
    this.#frame.classList.toggle("fading", seconds > 0 || Object.keys(opacities).length > 1);
    this.#slots.forEach((slot, i) => {
      const opacity = opacities[i] ?? 0;
      const isBehind = opacity < 0.5;
      Object.assign(slot.style, { opacity, transition: `opacity ${seconds}s`, pointerEvents: isBehind ? "none" : "" });
      slot.inert = isBehind;
    });
  };
}
