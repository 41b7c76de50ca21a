// Lets a CSS scroll-driven animation say where a slideshow stands. No event tells of its values, so they are read
// after each scroll.

const watchers = new Set<() => void>();
const documents = new WeakSet<Document>();

/** From 0 at the first slide; 1.5 is half way from the second to the third. */
export function scrubbedPlace(element: Element): number | undefined {
  const place = parseFloat(getComputedStyle(element).getPropertyValue("--yuragi-progress"));
  return place >= 0 ? place : undefined;
}

export function watchScroll({ ownerDocument }: Element, scrolled: () => void, isWanted: boolean): void {
  if (!isWanted) return void watchers.delete(scrolled);
  watchers.add(scrolled);
  if (documents.has(ownerDocument)) return;
  documents.add(ownerDocument);
  // Animations catch up between the event and the frame's callbacks.
  const tell = (): unknown => watchers.size && requestAnimationFrame(() => watchers.forEach((each) => each()));
  ownerDocument.addEventListener("scroll", tell, { capture: true, passive: true });
}
