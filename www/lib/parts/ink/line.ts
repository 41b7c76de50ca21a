// The `text` option: one line, in the box that `shadow.css` gives it.

import { fontOf, measure, px, transformed, type Drawing } from "./marks.ts";

/** Above, beside and below the line, in ems. */
const ROOM = { top: 1.15, side: 0.5, bottom: 0.25 };

/** From the start of its baseline. */
export function readLine(given: string, element: Element): Drawing {
  const css = getComputedStyle(element);
  const [text, font] = [transformed(given.replace(/[ \t\r\n]+/g, " "), css, element), fontOf(css)];
  const metrics = measure(text, font);
  const { width, fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = metrics;
  const em = px(css.fontSize) || 10;
  const [before, above] = [ROOM.side * em + px(css.paddingLeft), ROOM.top * em + px(css.paddingTop)];
  const [left, top] = [metrics.actualBoundingBoxLeft, metrics.actualBoundingBoxAscent].map(
    (reach) => Math.ceil(reach) + 1,
  ) as [number, number];
  return {
    marks: [{ rect: [0, -ascent, width, ascent + descent], text, font }],
    box: [
      -before,
      -above - (em + ascent - descent) / 2,
      before + width + ROOM.side * em + px(css.paddingRight),
      above + (1 + ROOM.bottom) * em + px(css.paddingBottom),
    ],
    bounds: [
      -left,
      -top,
      left + Math.ceil(metrics.actualBoundingBoxRight) + 1,
      top + Math.ceil(metrics.actualBoundingBoxDescent) + 1,
    ],
    room: ROOM.top * em,
    isShown: true,
  };
}
