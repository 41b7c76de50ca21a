// The `text` and `burn` options: keeps the picture of what burns in step with the page.

import type { Layout, TextureRequest } from "../../pictures/request.ts";
import type { Part, Status, Supplies } from "../../player/part.ts";
import { ignore, warn } from "../../report.ts";
import { createProbe } from "../probe.ts";
import { LIMITS, readChildren } from "./children.ts";
import { readLine } from "./line.ts";
import { rasterOf, type Drawing } from "./marks.ts";
import { watchChildren } from "./watch.ts";

export class Ink implements Part {
  readonly #supplies: Supplies;
  /** Holds the box of a tag that burns its children, and two pegs by which transforms are measured. */
  readonly #anchor = document.createElement("div");
  #probe?: HTMLElement;
  #watching?: AbortController;
  #drawing?: Drawing;
  #key = "";

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
    this.#anchor.className = "anchor";
    this.#anchor.append(document.createElement("i"), document.createElement("i"));
  }

  get isResting(): boolean {
    return this.#burns && !this.#drawing?.marks.length;
  }

  get #text(): string {
    return (!this.#burns && (this.#supplies.settings.values.text as string | null)) || "";
  }

  /** A mounted canvas has no children to show. */
  get #burns(): boolean {
    const { settings, outlet } = this.#supplies;
    return !!settings.values.burn && outlet.box !== outlet.element;
  }

  optionsChanged(names: string[]): void {
    const { shadow, box, fixed } = this.#supplies.outlet;
    if (fixed || !(names.includes("text") || names.includes("burn"))) return;
    this.destroy();
    if (shadow && this.#burns && !this.#anchor.contains(box)) {
      box.replaceWith(this.#anchor);
      this.#anchor.append(box);
    } else if (!this.#burns && this.#anchor.contains(box)) {
      this.#anchor.replaceWith(box);
      Object.assign(box.style, { left: "", top: "", width: "", height: "" });
    }
  }

  update({ isConnected }: Status): void {
    if (!isConnected || !(this.#text || this.#burns)) this.destroy();
    else if (!this.#watching) this.#watch();
  }

  check(): void {
    if (this.#read()) this.#supplies.reload();
  }

  requests({ pixelRatio }: Layout): TextureRequest[] {
    if (this.#read() && this.#burns && !this.#supplies.outlet.fixed) queueMicrotask(this.#supplies.reload);
    const [drawing, { kit }] = [this.#drawing, this.#supplies];
    if (!drawing?.marks.length) return [];
    const load = async (): Promise<HTMLCanvasElement> => {
      // The page's own text shows in whatever font it has so far, and `text` waits for the right one.
      const [mark] = drawing.marks;
      if (drawing.isShown && "font" in mark!) await document.fonts.load(mark.font.font!, mark.text).catch(ignore);
      this.check();
      return document.createElement("canvas");
    };
    const { slot } = kit.options.find(({ kind }) => kind === "lettering")!;
    return [
      { slot: slot!, source: this.#key, key: `${pixelRatio}`, load, raster: () => rasterOf(drawing, pixelRatio) },
    ];
  }

  destroy(): void {
    this.#watching?.abort();
    this.#probe?.remove();
    this.#watching = this.#probe = undefined;
  }

  /** Reads what burns, and returns whether that has changed. */
  #read(): boolean {
    const { element, box, shadow, label } = this.#supplies.outlet;
    const wind = this.#supplies.settings.values.wind as number;
    const drawing = this.#burns
      ? readChildren(element, box.parentElement!, wind)
      : this.#text
        ? readLine(this.#text, element)
        : undefined;
    if (this.#burns && !drawing)
      warn(`${label} burn: the children are past the limit of ${LIMITS}, so they do not burn; burn a part of them`);
    const key = JSON.stringify(drawing) ?? "";
    if (key === this.#key) return false;
    [this.#drawing, this.#key] = [drawing, key];
    if (shadow && this.#burns) {
      const [left, top, width, height] = (drawing?.marks.length ? drawing.box : [0, 0, 0, 0]).map(
        (length) => `${length}px`,
      );
      Object.assign(box.style, { left, top, width, height });
    }
    return true;
  }

  #watch(): void {
    const { outlet, presence } = this.#supplies;
    const { element } = outlet;
    const { signal } = (this.#watching = new AbortController());
    // One that is far away is read when it comes near.
    const check = (): void => void (presence.isNear !== false && !signal.aborted && this.check());
    // It also makes the browser fetch a font that is declared later.
    this.#probe = Object.assign(createProbe(outlet.probes(), check), { textContent: this.#text });
    const resizes = new ResizeObserver(check);
    signal.onabort = () => resizes.disconnect();
    element.ownerDocument.fonts.addEventListener("loadingdone", check, { signal });
    resizes.observe(this.#probe);
    if (this.#burns) watchChildren(element, check, signal);
  }
}
