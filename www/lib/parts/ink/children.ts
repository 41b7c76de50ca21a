// The `burn` option: the tag's children as the browser has laid them out.

import { LONGEST_SIDE } from "../../canvas.ts";
import { clamp } from "../../options/parse.ts";
import { fontOf, px, transformed, type Drawing, type Mark, type Rect } from "./marks.ts";

const [MOST_CHARACTERS, MOST_ELEMENTS] = [2000, 500];
export const LIMITS = `${MOST_CHARACTERS} characters, ${MOST_ELEMENTS} elements and ${LONGEST_SIDE} px a side`;
/** In CSS pixels. */
const [SHORTEST_FLAMES, TALLEST_ON_A_BOX] = [16, 130];
/** How far flames and glow reach past the marks, in flame heights, as in `src/fire/hearth.rs`. */
const MARGIN = { side: 0.6, perWind: 0.3, top: 1.15, bottom: 0.45 };
/** How far from the anchor its two pegs are, as in `burn.css`. */
const PEG_PX = 100;

/** From the viewport to the anchor's own pixels, through whatever transforms are over the tag. */
function localiser(anchor: Element): (seen: DOMRect) => Rect {
  const [origin, across, down] = [anchor, ...anchor.querySelectorAll("i")].map((each) =>
    each.getBoundingClientRect(),
  ) as [DOMRect, DOMRect, DOMRect];
  const [a, b, c, d] = [across, down].flatMap(({ x, y }) => [(x - origin.x) / PEG_PX, (y - origin.y) / PEG_PX]) as Rect;
  const inverse = new DOMMatrix([a, b, c, d, origin.x, origin.y]).inverse();
  const [xx, xy, yx, yy] = [a, b, c, d].map(Math.abs) as Rect;
  return ({ x, y, width, height }) => {
    // The size that has these bounds once it is turned.
    const size = [yy * width - yx * height, xx * height - xy * width].map((side) => side / (xx * yy - xy * yx));
    const middle = inverse.transformPoint({ x: x + width / 2, y: y + height / 2 });
    // To a quarter, so that rounding in a scroll is no change.
    return [middle.x - size[0]! / 2, middle.y - size[1]! / 2, ...size].map(
      (length) => Math.round(4 * length) / 4,
    ) as Rect;
  };
}

/** A picture of another origin would make the whole raster unreadable. */
function isReadable(image: CanvasImageSource): boolean {
  try {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
    context.drawImage(image, 1, 1, 1, 1);
    return !!context.getImageData(0, 0, 1, 1);
  } catch {
    return false;
  }
}

/** Nothing if they are past the limits. */
export function readChildren(tag: Element, anchor: Element, wind: number): Drawing | undefined {
  const [marks, local] = [[] as Mark[], localiser(anchor)];
  let [room, characters, elements] = [SHORTEST_FLAMES, 0, 0];
  const add = (mark: Mark, flames: number): void => {
    if (!(mark.rect[2] > 0 && mark.rect[3] > 0)) return;
    marks.push(mark);
    room = Math.max(room, flames);
  };

  function readText(node: Text, parent: Element): void {
    if ((characters += node.data.trim().length) > MOST_CHARACTERS) return;
    const [css, range] = [getComputedStyle(parent), new Range()];
    const read = (text: string, start: number): void => {
      range.setStart(node, start);
      range.setEnd(node, start + text.length);
      const rects = [...range.getClientRects()].filter(({ width, height }) => width && height);
      const letters = [...text.matchAll(/./gu)];
      // A word that wraps, changes direction or runs down the page is read letter by letter.
      if (letters.length > 1 && (rects.length > 1 || css.writingMode !== "horizontal-tb")) {
        for (const letter of letters) read(letter[0], start + letter.index);
      } else if (rects[0])
        add(
          { rect: local(rects.at(-1)!), text: transformed(text, css, parent), font: fontOf(css) },
          1.25 * px(css.fontSize),
        );
    };
    if (css.visibility === "visible") for (const word of node.data.matchAll(/\S+/g)) read(word[0], word.index);
  }

  function readElement(element: Element): void {
    const css = getComputedStyle(element);
    if (++elements > MOST_ELEMENTS || css.display === "none" || css.opacity === "0") return;
    const isImage = element instanceof HTMLImageElement;
    // A background that is clipped to the text is the text's colour.
    const hasBackground =
      (css.backgroundColor !== "rgba(0, 0, 0, 0)" || css.backgroundImage !== "none") &&
      !css.backgroundClip.includes("text");
    const isFilled = hasBackground || element instanceof SVGGeometryElement || (isImage && !isReadable(element));
    const stroke = isFilled ? 0 : Math.max(...css.borderWidth.split(" ").map(px));
    for (const rect of css.visibility === "visible" ? [...element.getClientRects()].map(local) : []) {
      const flames = Math.min(1.3 * rect[3], rect[2], TALLEST_ON_A_BOX);
      if (isFilled || stroke) add({ rect, radii: radiiOf(css, rect), stroke }, flames);
      if (isImage && !isFilled && element.naturalWidth)
        add({ rect: fitted(element, css, rect), image: element, url: element.currentSrc }, flames);
    }
    // What stands on a background hides its own flames.
    if (!isFilled) readAll(element);
  }

  function readAll(parent: Element): void {
    const nodes = parent instanceof HTMLSlotElement ? parent.assignedNodes({ flatten: true }) : parent.childNodes;
    for (const node of nodes) {
      if (node instanceof Text) readText(node, parent);
      else if (node instanceof Element) readElement(node);
    }
  }

  readAll(tag);
  const starts = (axis: number): number[] => marks.map(({ rect }) => rect[axis]!);
  const ends = (axis: number): number[] => marks.map(({ rect }) => rect[axis]! + rect[axis + 2]!);
  const side = (MARGIN.side + MARGIN.perWind * Math.abs(wind)) * room;
  const around = (before: number, above: number, below: number): Rect => {
    const [left, top] = [Math.min(...starts(0)) - before, Math.min(...starts(1)) - above].map(Math.floor) as [
      number,
      number,
    ];
    return [left, top, Math.ceil(Math.max(...ends(0)) + before) - left, Math.ceil(Math.max(...ends(1)) + below) - top];
  };
  const [bounds, box] = [around(0.1 * room, 0, 0), around(side, MARGIN.top * room, MARGIN.bottom * room)];
  const isWithin =
    characters <= MOST_CHARACTERS && elements <= MOST_ELEMENTS && !(Math.max(bounds[2], bounds[3]) > LONGEST_SIDE);
  return isWithin ? { marks, box, bounds, room, isShown: false } : undefined;
}

function radiiOf(css: CSSStyleDeclaration, [, , width, height]: Rect): DOMPointInit[] {
  const length = (text: string, whole: number): number =>
    clamp(px(text) * (text.endsWith("%") ? whole / 100 : 1), 0, 1e6);
  return ["top-left", "top-right", "bottom-right", "bottom-left"].map((corner) => {
    const [x = "", y = x] = css.getPropertyValue(`border-${corner}-radius`).split(" ");
    return { x: length(x, width), y: length(y, height) };
  });
}

/** A picture that keeps its shape leaves a part of its box empty. */
function fitted(image: HTMLImageElement, css: CSSStyleDeclaration, rect: Rect): Rect {
  if (!/contain|scale-down/.test(css.objectFit)) return rect;
  const [left, top, width, height] = rect;
  const wide = Math.min(width, (height * image.naturalWidth) / image.naturalHeight);
  const high = (wide * image.naturalHeight) / image.naturalWidth;
  return [left + (width - wide) / 2, top + (height - high) / 2, wide, high];
}
