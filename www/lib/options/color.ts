import { context2d } from "../canvas.ts";

let swatch: CanvasRenderingContext2D | undefined;

/** Any CSS colour as premultiplied RGBA. Variables and `currentColor` are looked up at `element`. */
export function resolveColor(color: string, element: HTMLElement): number[] {
  if (/var\(|current|light-dark/i.test(color)) {
    // A colour property that shows nowhere, so borrowing it does no harm.
    element.style.columnRuleColor = color;
    color = getComputedStyle(element).columnRuleColor;
    element.style.columnRuleColor = "";
  }
  swatch ??= context2d(1, 1, true);
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = color || "#000";
  swatch.fillRect(0, 0, 1, 1);
  const bytes = swatch.getImageData(0, 0, 1, 1).data;
  return [...bytes].map((byte, i) => (byte / 255) * (i < 3 ? bytes[3]! / 255 : 1));
}
