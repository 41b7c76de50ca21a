// A canvas that the page owns, as the outlet of a mounted effect. All that is done to it can be undone.

import type { Size } from "./canvas.ts";
import type { Value } from "./options/parse.ts";
import type { Effect } from "./options/schema.ts";
import type { Source } from "./pictures/load.ts";
import type { Outlet } from "./player/outlet.ts";
import { PageContext } from "./render/page-context.ts";
import { contextKind, Screen } from "./render/screen.ts";

/** A canvas keeps its context from one effect to the next. */
const contexts = new WeakMap<HTMLCanvasElement, PageContext>();

export class PageCanvas implements Outlet {
  readonly label: string;
  readonly element: HTMLCanvasElement;
  readonly box: HTMLCanvasElement;
  readonly canvasSize: Size;
  images: Source[] = [];
  readonly #context: PageContext;
  readonly #screen: Screen;
  readonly #ownStyle: Partial<CSSStyleDeclaration>;
  #probes?: ShadowRoot;
  #poster: Value = null;
  #shownPoster: Value = null;
  #isBlank = true;
  #hasLabel = false;

  constructor(canvas: HTMLCanvasElement, effect: Effect, label: string) {
    const { width, height, style } = (this.element = this.box = canvas);
    this.label = label;
    this.canvasSize = [width || 1, height || 1];
    const kind = contextKind(effect);
    this.#context = Object.assign(contexts.get(canvas) ?? new PageContext(canvas, kind), { kind });
    contexts.set(canvas, this.#context);
    this.#screen = new Screen(this.#context);

    // Keeps the canvas's layout from following its pixel size, which is about to follow its layout.
    const { contain, containIntrinsicSize, aspectRatio } = style;
    this.#ownStyle = { contain, containIntrinsicSize, aspectRatio };
    const hasOwnRatio = /^\d/.test(getComputedStyle(canvas).aspectRatio || aspectRatio);
    Object.assign(style, { contain: "size", containIntrinsicSize: `${width}px ${height}px` });
    if (!hasOwnRatio) style.aspectRatio = `${width}/${height}`;
  }

  screen(): Screen {
    return this.#screen;
  }

  pictures(): Source[] {
    return this.images;
  }

  probes(): ParentNode {
    // A canvas does not show its children, but they inherit from it.
    return (this.#probes ??= this.element.appendChild(document.createElement("span")).attachShadow({ mode: "closed" }));
  }

  lacksDepth(): boolean {
    return this.#context.lacksDepth;
  }

  present(): void {
    this.#showPoster(false);
  }

  hide(): void {
    this.#showPoster(true);
  }

  describe({ alt = null, poster = null }: Record<string, Value>): void {
    this.#poster = poster;
    this.#showPoster(this.#isBlank);
    if (alt || this.#hasLabel) Object.assign(this.element, { role: alt && "img", ariaLabel: alt });
    this.#hasLabel = !!alt;
  }

  restore(): void {
    const [width, height] = this.canvasSize;
    this.describe({});
    this.#probes?.host.remove();
    Object.assign(Object.assign(this.element, { width, height }).style, this.#ownStyle);
  }

  #showPoster(isBlank: boolean): void {
    this.#isBlank = isBlank;
    const poster = isBlank ? this.#poster : null;
    if (poster === this.#shownPoster) return;
    this.#shownPoster = poster;
    this.element.style.background = poster ? `url("${CSS.escape(poster as string)}") center/contain no-repeat` : "";
  }
}
