// Tells an effect how the pointer moves over it. It listens on the document, so it hears the pointer under the
// tag's own children and over flames that reach past the tag, and it never holds a scroll up.

import { overhear } from "../input/overhear.ts";
import { page } from "../page.ts";
import type { Part, Status, Supplies } from "../player/part.ts";

/** Past its box, in boxes, so that a pointer that only grazes it counts. */
const MARGIN = 0.1;

const stirred = new Set<Supplies>();
const listenIn = overhear(["pointermove", "pointerout", "touchstart", "touchmove"], moved);
let last: [x: number, y: number] | undefined;

function moved(event: Event): void {
  // A touch's pointer events end when it starts to scroll, and its touch events go on.
  if ((event as PointerEvent).pointerType === "touch") return;
  const { clientX: x, clientY: y } = (event as TouchEvent).touches?.[0] ?? (event as PointerEvent);
  const [fromX, fromY] = last ?? [x, y];
  const hasLeft = event.type === "pointerout" && !(event as PointerEvent).relatedTarget;
  if (hasLeft || event.type !== "pointerout") last = hasLeft ? undefined : [x, y];
  if (!event.type.endsWith("move") || (x === fromX && y === fromY)) return;

  for (const { kit, outlet, scene, redraw } of stirred) {
    // A slide's picture may share the box with a caption, and its neighbours in a grid are to stay still.
    const { from, to, progress } = scene.pose;
    const picture = kit.hasSlides && outlet.shadow && (outlet.pictures()[progress < 0.5 ? from : to] as Element);
    const reach = kit.hasSlides ? 0.5 : 0.5 + MARGIN;
    const { left, bottom, width, height } = (picture || outlet.box).getBoundingClientRect();
    const at = [(x - left) / width, (bottom - y) / height] as const;
    if (outlet.box.ownerDocument !== event.currentTarget || !at.every((share) => Math.abs(share - 0.5) < reach))
      continue;
    scene.stir(...at, (x - fromX) / width, (fromY - y) / height);
    redraw();
  }
}

export class Stir implements Part {
  readonly #supplies: Supplies;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  update({ isSeen, canDraw }: Status): void {
    const { settings, outlet } = this.#supplies;
    if (!(isSeen && canDraw && settings.values.stir && !page.isCalm)) return void stirred.delete(this.#supplies);
    stirred.add(this.#supplies);
    listenIn(outlet.box.ownerDocument);
  }
}
