import type { Size } from "./canvas.ts";
import type { Source } from "./pictures/load.ts";
import type { Patch, Screen } from "./render/screen.ts";

/** Where a player's frames go: into a tag, the page's own canvas, or a capture. */
export interface Outlet {
  /** Names it in messages. */
  readonly label: string;
  /** Its style applies, and it gets the events. */
  readonly element: HTMLElement;
  /** The box that the effect fills, which takes the input. */
  readonly view: HTMLElement;
  readonly screen: Screen;
  /** The page lays the canvas out, so frames are drawn straight into it and never cropped. */
  readonly isPageCanvas?: boolean;
  /** For a capture: a size of its own. It has no input, no events and no motion. */
  readonly fixed?: { box: Size; pixelRatio: number };

  /** The page's pictures: the slides, or the subject. */
  pictures(): Source[];
  /** Shows `source` itself, or a copy of it from (x, y). */
  present(patch: Patch, source: HTMLCanvasElement, x?: number, y?: number): void;
  /** Takes the frame away, leaving the page's own content. */
  hide?(): void;
  /** Shows the page's own slides with these opacities, by index, changing over `seconds`. */
  showSlides?(opacities: Record<number, number>, seconds: number): void;
}
