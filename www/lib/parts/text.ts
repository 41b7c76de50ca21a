// The `text` option: a line of text as CSS sets it, drawn as a picture, and again whenever that changes.

import { context2d, scaled, type Size } from "../canvas.ts";
import type { Raster } from "../pictures/raster.ts";
import type { Layout, TextureRequest } from "../pictures/request.ts";
import type { Part, Status, Supplies } from "../player/part.ts";
import { ignore } from "../report.ts";
import { createProbe } from "./probe.ts";

/** Above, beside and below the line, in ems, as in `shadow.css`. */
const ROOM = { top: 1.15, side: 0.5, bottom: 0.25 };
const STRETCHES = "ultra-condensed extra-condensed condensed semi-condensed normal semi-expanded expanded".split(" ");

/** The parts that have text, which hear of each font that arrives. */
const lettered = new Set<Text>();
let resizes: ResizeObserver | undefined;

function checkAll(): void {
  for (const part of lettered) part.check();
}

interface Lettering {
  text: string;
  /** For a 2D context. */
  style: Record<string, string>;
  /** The ink, from the start of the baseline. */
  ink: Record<"left" | "top" | "right" | "bottom", number>;
  /** The box that CSS gives the line, likewise. */
  line: Record<"left" | "top" | "width" | "height", number>;
}

export class Text implements Part {
  readonly #supplies: Supplies;
  readonly #option: { name: string; slot?: number };
  #probe?: HTMLElement;
  /** The lettering that was last asked for. */
  #key?: string;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
    this.#option = supplies.kit.options.find(({ kind }) => kind === "lettering")!;
  }

  get #text(): string {
    return (this.#supplies.settings.values[this.#option.name] as string | null) ?? "";
  }

  optionsChanged(names: string[]): void {
    const { outlet } = this.#supplies;
    if (!names.includes(this.#option.name) || outlet.fixed) return;
    outlet.shadow?.setText(this.#text);
    if (!this.#text) return this.destroy();
    // It also makes the browser fetch a font that is declared later.
    (this.#probe ??= createProbe(outlet.probes(), () => this.check())).textContent = this.#text;
  }

  update({ isConnected }: Status): void {
    if (!isConnected || !this.#probe) return this.#unwatch();
    if (lettered.has(this)) return;
    lettered.add(this);
    if (!resizes) document.fonts.addEventListener("loadingdone", checkAll);
    (resizes ??= new ResizeObserver(checkAll)).observe(this.#probe);
  }

  check(): void {
    if (!this.#key || !this.#text || JSON.stringify(this.#measure()) === this.#key) return;
    this.#key = undefined;
    this.#supplies.reload();
  }

  requests({ pixelRatio }: Layout): TextureRequest[] {
    if (!this.#text) return [];
    const lettering = this.#measure();
    const { text, style } = lettering;
    this.#key = JSON.stringify(lettering);
    const load = async (): Promise<HTMLCanvasElement> => {
      await document.fonts.load(style.font!, text).catch(ignore);
      this.check();
      return document.createElement("canvas");
    };
    const raster = (): Raster => rasterOf(lettering, pixelRatio);
    return [{ slot: this.#option.slot!, source: style.font + text, key: this.#key + pixelRatio, load, raster }];
  }

  destroy(): void {
    this.#unwatch();
    this.#probe?.remove();
    this.#probe = undefined;
  }

  #unwatch(): void {
    if (lettered.delete(this)) resizes!.unobserve(this.#probe!);
  }

  #measure(): Lettering {
    const { element } = this.#supplies.outlet;
    const css = getComputedStyle(element);
    const lang = element.closest("[lang]")?.getAttribute("lang") || undefined;
    const text = transformed(this.#text.replace(/[ \t\r\n]+/g, " "), css.textTransform, lang);
    const style = {
      font: `${css.fontStyle} ${css.fontWeight} ${css.fontSize} ${css.fontFamily}`,
      fontStretch: STRETCHES[Math.min(Math.round(parseFloat(css.fontStretch) / 12.5) - 4, 6)] ?? "normal",
      fontVariantCaps: css.fontVariantCaps || "normal",
      fontKerning: css.fontKerning || "auto",
      letterSpacing: css.letterSpacing,
      wordSpacing: css.wordSpacing,
      direction: css.direction || "ltr",
      textAlign: "left",
    };
    const metrics = Object.assign(context2d(), style).measureText(text);
    const px = (length: string): number => parseFloat(length) || 0;
    const em = px(css.fontSize) || 10;
    const above = (em + metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / 2;
    const [left, top] = [ROOM.side * em + px(css.paddingLeft), ROOM.top * em + px(css.paddingTop)];
    return {
      text,
      style,
      ink: {
        left: -metrics.actualBoundingBoxLeft,
        top: -metrics.actualBoundingBoxAscent,
        right: metrics.actualBoundingBoxRight,
        bottom: metrics.actualBoundingBoxDescent,
      },
      line: {
        left: -left,
        top: -top - above,
        width: left + metrics.width + ROOM.side * em + px(css.paddingRight),
        height: top + (1 + ROOM.bottom) * em + px(css.paddingBottom),
      },
    };
  }
}

function transformed(text: string, transform: string, lang?: string): string {
  let locale: string[] = [];
  try {
    locale = Intl.getCanonicalLocales(lang);
  } catch {
    // CSS too makes nothing of a malformed `lang`.
  }
  const upper = (letters: string): string => letters.toLocaleUpperCase(locale);
  if (transform === "capitalize") return text.replace(/(?<![\p{L}\p{M}\p{N}'’])\p{L}/gu, upper);
  return transform === "uppercase" ? upper(text) : transform === "lowercase" ? text.toLocaleLowerCase(locale) : text;
}

/** The ink, at `pixelRatio` pixels to a CSS pixel or as many as fit, placed in the line's box. */
function rasterOf({ text, style, ink, line }: Lettering, pixelRatio: number): Raster {
  const [left, top] = [Math.floor(ink.left) - 1, Math.floor(ink.top) - 1];
  const natural: Size = [Math.ceil(ink.right) + 1 - left, Math.ceil(ink.bottom) + 1 - top];
  const size = scaled(natural, pixelRatio);
  return {
    size,
    placement: {
      scaleX: line.width / natural[0],
      scaleY: line.height / natural[1],
      offsetX: (line.left - left) / natural[0],
      offsetY: (line.top - top) / natural[1],
    },
    paint(context) {
      context.scale(size[0] / natural[0], size[1] / natural[1]);
      Object.assign(context, style).fillText(text, -left, -top);
    },
  };
}
