// A tag's shadow tree: the page's pictures, the canvas over them, and the page's other children on top.

import { context2d, copy, discard, type Cutting } from "../canvas.ts";
import { BURN_CSS, PICTURES_CSS, SHADOW_CSS, SLIDES_CSS, TEXT_CSS, WRAPPED_CSS } from "../generated/styles.ts";
import type { Value } from "../options/parse.ts";
import type { Effect } from "../options/schema.ts";
import type { Outlet, Shadow } from "../player/outlet.ts";
import { contextKind, sharedScreen, type Screen } from "../render/screen.ts";
import type { Patch } from "../wasm/values.ts";
import { sheetsFor } from "./sheets.ts";

type Media = HTMLImageElement | HTMLVideoElement;

/** Without a doctype, a percentage height inside anything but a grid is one of the viewport. */
const QUIRKS_CSS = ":host{display:inline-grid}";

function create<Name extends keyof HTMLElementTagNameMap>(name: Name, className = ""): HTMLElementTagNameMap[Name] {
  return Object.assign(document.createElement(name), { className });
}

const isMedia = (child: Node): boolean => /^(IMG|VIDEO|PICTURE)$/.test(child.nodeName);

const mediaIn = (child: Node): Media | null =>
  /^(IMG|VIDEO)$/.test(child.nodeName) ? (child as Media) : (child as Element).querySelector?.<Media>("img,video");

export class ShadowTree implements Outlet, Shadow {
  readonly label: string;
  readonly element: HTMLElement;
  readonly shadow = this;
  readonly box = create("div", "box");
  readonly stage = create("div", "stage");
  readonly plain = create("div", "plain");
  readonly slots: HTMLSlotElement[] = [];
  isWrapped = false;
  readonly #effect: Effect;
  readonly #frame = create("div", "frame");
  readonly #sizer = create("div", "sizer");
  readonly #poster = create("img");
  readonly #overlay = create("slot", "overlay");
  #pictures: Media[] = [];
  #shown?: HTMLCanvasElement;
  #shownAt = "";
  #moreCss = "";
  #own?: CanvasRenderingContext2D;

  constructor(element: HTMLElement, effect: Effect) {
    this.label = `<${element.localName}>`;
    this.element = element;
    this.#effect = effect;

    const [width, height] = effect.size;
    this.#sizer.style.cssText = `--width:${width}px;--ratio:${width}/${height}`;
    Object.assign(this.#poster, { alt: "", draggable: false });
    this.plain.append(this.#poster);
    this.box.append(this.plain, this.stage);
    this.#frame.append(this.#sizer, this.box);
    const root = element.attachShadow({ mode: "open", slotAssignment: "manual" });
    root.append(this.#frame, this.#overlay);
  }

  screen(): Screen {
    return sharedScreen(contextKind(this.#effect));
  }

  pictures(): Media[] {
    return this.#pictures;
  }

  probes(): ParentNode {
    return this.#frame;
  }

  /** Sorts the tag's children into pictures and the rest. */
  assignChildren(): void {
    const { element, slots } = this;
    const { hasSlides } = this.#effect;
    this.#style();
    const children = [...element.childNodes].filter((node) => node instanceof Element || node instanceof Text);
    const wraps = hasSlides && !children.some(isMedia);
    const holders = children
      .filter((child) => (wraps || isMedia(child)) && mediaIn(child))
      .slice(0, hasSlides ? Infinity : +!!this.#subjectOption);
    this.isWrapped = wraps && holders.length > 0;
    this.#pictures = holders.map((holder) => mediaIn(holder)!);
    if (PICTURES_CSS && holders.length && element.isConnected) {
      const root = element.getRootNode() as Document;
      const missing = sheetsFor(element.ownerDocument, PICTURES_CSS + WRAPPED_CSS).filter(
        (it) => !root.adoptedStyleSheets.includes(it),
      );
      if (missing.length) root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...missing];
    }

    for (const slot of slots.splice(holders.length)) slot.remove();
    holders.forEach((holder, i) => {
      slots[i] ??= this.plain.insertBefore(Object.assign(create("slot"), { inert: hasSlides }), this.#poster);
      slots[i].assign(holder);
    });
    const taken = new Set(holders);
    this.#overlay.assign(...children.filter((child) => !taken.has(child)));
    this.#frame.classList.toggle("slides", hasSlides && holders.length > 0);
    this.#frame.classList.toggle("wrapped", this.isWrapped);
  }

  /** Shows what the options mean for the DOM. `hint` tells how to use a tag that takes input. */
  describe(values: Record<string, Value>, hint: string | undefined, hasFailed: boolean): void {
    const { box } = this;
    const text = (!values.burn && (values.text as string | null)) || "";
    if (text !== this.#sizer.textContent) this.#sizer.textContent = text;
    this.#moreCss = values.burn ? BURN_CSS : text && TEXT_CSS;
    this.#style();
    const poster = values.poster ?? (this.#pictures.length ? null : values[this.#subjectOption ?? ""]);
    // Hidden and lazy, the subject is fetched only if the page is printed before it is drawn.
    const isForPrint = !values.poster && !hasFailed;
    Object.assign(this.#poster, { className: isForPrint ? "print" : "", loading: isForPrint ? "lazy" : "eager" });
    if (typeof poster !== "string") this.#poster.removeAttribute("src");
    else if (this.#poster.getAttribute("src") !== poster) this.#poster.src = poster;

    box.style.setProperty("--yuragi-fit", (values.fit as string) ?? "contain");
    // Without a name it has no role, which leaves it as decoration and the page's pictures as they are.
    const name = (values.alt as string | null) ?? (((values.controls || box.hasAttribute("tabindex")) && hint) || null);
    box.ariaLabel = name;
    box.role = name && (this.#pictures.length && (this.#effect.hasSlides || !values.alt) ? "group" : "img");
  }

  present(patch: Patch, frame: HTMLCanvasElement | Cutting): void {
    if ("canvas" in frame) {
      this.#own ??= context2d(undefined, { colorSpace: contextKind(this.#effect).colorSpace });
      copy(this.#own, frame);
      frame = this.#own.canvas;
    } else this.#discardOwn();
    if (frame !== this.#shown || frame.parentNode !== this.stage) {
      frame.ariaHidden = "true";
      this.stage.replaceChildren((this.#shown = frame));
      this.#shownAt = "";
      this.#frame.classList.add("drawn");
    }
    const shares = [patch.left, patch.top, patch.across, patch.down];
    if (this.#shownAt !== `${shares}`) {
      this.#shownAt = `${shares}`;
      const [left, top, width, height] = shares.map((share) => `${100 * share}%`);
      Object.assign(frame.style, { left, top, width, height });
    }
  }

  hide(): void {
    if (!this.#shown) return;
    this.stage.replaceChildren();
    this.#shown = undefined;
    this.#discardOwn();
    this.#frame.classList.remove("drawn");
  }

  get #subjectOption(): string | undefined {
    return this.#effect.options.find(({ kind }) => kind === "subject")?.name;
  }

  #style(): void {
    const { ownerDocument, shadowRoot } = this.element;
    const quirks = ownerDocument.compatMode === "BackCompat" ? QUIRKS_CSS : "";
    const [sheet] = sheetsFor(
      ownerDocument,
      SHADOW_CSS + (this.#effect.hasSlides ? SLIDES_CSS : "") + quirks + this.#moreCss,
    );
    if (sheet && shadowRoot!.adoptedStyleSheets[0] !== sheet) shadowRoot!.adoptedStyleSheets = [sheet];
  }

  #discardOwn(): void {
    discard(this.#own);
    this.#own = undefined;
  }
}
