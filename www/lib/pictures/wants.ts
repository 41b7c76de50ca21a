// Which pictures an effect's options ask for, and how each is to be drawn.

import type { Size } from "../canvas.ts";
import type { Value } from "../options/parse.ts";
import type { Option } from "../options/schema.ts";
import { ignore } from "../report.ts";
import { load, type Drawable, type Source } from "./load.ts";
import { dataRaster, fittedRaster, letteringRaster, stepUp, type Raster } from "./raster.ts";

export interface Want {
  slot: number;
  source: Source;
  /** Changes when the same source has to be drawn again. */
  key: string;
  /** Gives nothing while there is nothing to draw. */
  load(): Promise<Drawable | undefined>;
  raster(loaded: Drawable): Raster;
}

/** The size that an effect draws at, and the element whose style applies to it. */
export interface Layout {
  box: Size;
  pixelRatio: number;
  element: Element;
}

export function optionWant(option: Option, value: Value | undefined, layout: Layout): Want | undefined {
  if (!value || ("names" in option && option.names.includes(value as string))) return;
  const source = value as Source;
  const want = { slot: option.slot!, source, key: "", load: () => load(source) };

  if ("scale" in option) {
    const bounds = layout.box.map((side) => stepUp(side * option.scale)) as Size;
    return { ...want, key: `${bounds}`, raster: (loaded) => fittedRaster(loaded, bounds) };
  }
  if (option.kind === "data") {
    return {
      ...want,
      async load() {
        const loaded = await load(source);
        // A colour profile would change the numbers. An SVG has none, and not every one makes a bitmap.
        return loaded && createImageBitmap(loaded, { colorSpaceConversion: "none" }).catch(() => loaded);
      },
      raster: dataRaster,
    };
  }
  if (option.kind === "lettering") {
    const { fontStyle, fontWeight, fontSize, fontFamily, letterSpacing } = getComputedStyle(layout.element);
    const font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const text = value as string;
    return {
      ...want,
      source: font + text,
      key: letterSpacing + layout.pixelRatio,
      load: () =>
        document.fonts
          .load(font, text)
          .catch(ignore)
          .then(() => document.createElement("canvas")),
      raster: () => letteringRaster(text, font, letterSpacing, layout.pixelRatio),
    };
  }
}
