// Which pictures an effect's options ask for, and how each is to be drawn.

import type { Size } from "../canvas.ts";
import type { Value } from "../options/parse.ts";
import type { Option } from "../options/schema.ts";
import { load, loadData, mayNeverCome, type Drawable, type Source } from "./load.ts";
import { dataRaster, fittedRaster, stepUp, type Raster } from "./raster.ts";

export interface TextureRequest {
  slot: number;
  source: Source;
  /** Changes when the same source has to be drawn again. */
  key: string;
  /** The effect can draw without it, and its failure is for the part that asked to deal with. */
  isSpare?: boolean;
  /** Nothing waits long for it. It is used when it comes. */
  mayBeLate?: boolean;
  load(): Promise<Drawable>;
  raster(loaded: Drawable): Raster;
}

/** What an effect draws at. */
export interface Layout {
  size: Size;
  pixelRatio: number;
}

/** `child` is the page's picture for the subject, where no option gives one. */
export function optionRequests(
  options: Option[],
  values: Record<string, Value>,
  child: Source | undefined,
  { size }: Layout,
): TextureRequest[] {
  return options.flatMap((option) => {
    const source = (values[option.name] ?? (option.kind === "subject" && child)) as Source;
    const isName = "names" in option && option.names.includes(source as string);
    const request = source && !isName && { slot: option.slot!, source, mayBeLate: mayNeverCome(source) };
    if (request && "scale" in option) {
      const bounds = size.map((side) => stepUp(side * option.scale)) as Size;
      return { ...request, key: `${bounds}`, load: () => load(source), raster: (it) => fittedRaster(it, bounds) };
    }
    if (!request || option.kind !== "data") return [];
    return { ...request, key: "", load: () => loadData(source), raster: dataRaster };
  });
}
