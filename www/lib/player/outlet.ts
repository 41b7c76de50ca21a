import type { Size } from "../canvas.ts";
import type { Source } from "../pictures/load.ts";
import type { Easel } from "../render/painter.ts";
import type { Screen } from "../render/screen.ts";

/** Where a player's frames go: into a tag, the page's own canvas, or a capture. */
export interface Outlet extends Easel {
  /** Names it in messages. */
  readonly label: string;
  /** Its style applies, and it gets the events. */
  readonly element: HTMLElement;
  /** What the effect fills, which takes the input. */
  readonly box: HTMLElement;
  /** Of a canvas that the page owns, before it was laid out. Frames go straight into it, and are never cropped. */
  readonly canvasSize?: Size;
  /** For a capture: a size of its own. It has no input, no events and no motion. */
  readonly fixed?: { size: Size; pixelRatio: number; isCalm: boolean };
  /** For a tag, what its parts may use of its shadow tree. */
  readonly shadow?: Shadow;

  screen(): Screen;
  /** The page's pictures: the slides, or the subject. */
  pictures(): Source[];
  /** Where to put an element that inherits the style of `element`, out of the page's reach. */
  probes(): ParentNode;
}

export interface Shadow {
  /** One for each of the page's pictures, so that they can fade without being touched. */
  readonly slots: HTMLSlotElement[];
  /** Holds those. */
  readonly plain: HTMLElement;
  /** Whether they are given slides that hold more than a picture. */
  readonly isWrapped: boolean;
  /** Holds `plain` and `stage`. */
  readonly box: HTMLElement;
  /** Holds the canvas. */
  readonly stage: HTMLElement;
}
