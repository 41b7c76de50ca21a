// Finds the pointer over an element that something unseen covers, such as a link stretched over a card.

import { ancestry } from "../magnification.ts";
import { overhear } from "./overhear.ts";

const LAYER = "dialog,[popover],[role=dialog],[role=alertdialog],[role=menu],[role=listbox]";
const OPAQUE = "img,video,canvas,iframe,input,select,textarea";

const watchers = new Map<Element, (isUnder: boolean) => void>();
const listenIn = overhear(["pointermove", "pointerover", "pointerout"], moved);

/** Calls `tell` as the pointer moves, with whether the element is in sight under it. No `tell` ends that. */
export function watchCover(element: Element, tell?: (isUnder: boolean) => void): void {
  if (!tell) return void watchers.delete(element);
  watchers.set(element, tell);
  listenIn(element.ownerDocument);
}

function moved(event: PointerEvent): void {
  if (event.pointerType === "touch") return;
  const hasLeft = event.type === "pointerout" && !event.relatedTarget;
  for (const [element, tell] of watchers) {
    if (element.ownerDocument === event.currentTarget) tell(!hasLeft && isInSight(element, event));
  }
}

function holds(element: Element, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

function isInSight(element: Element, event: PointerEvent): boolean {
  if (!holds(element, event)) return false;
  const stack = (element.getRootNode() as Document).elementsFromPoint(event.clientX, event.clientY);
  const depth = stack.indexOf(element);
  const around = ancestry(element);
  const hides = (cover: Element): boolean => {
    if (element.contains(cover) || around.includes(cover)) return false;
    if (ancestry(cover).some((each) => !around.includes(each) && each.matches(LAYER))) return true;
    const { position, backgroundColor } = getComputedStyle(cover);
    const isPainted = backgroundColor !== "rgba(0, 0, 0, 0)" || cover.matches(OPAQUE);
    // A stretched link is hit through a pseudo-element, and paints only its own box.
    return position === "fixed" || (isPainted && holds(cover, event));
  };
  return depth >= 0 && !stack.slice(0, depth).some(hides);
}
