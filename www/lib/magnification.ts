// How much CSS transforms enlarge an element. No observer reports that, so it is read after what can change it.

/** A transform that is on its way is left to arrive. */
const SETTLE_MS = 150;
/** Less is not worth drawing again, and is what a hover often does. */
const LEAST = 1.15;
const MOST = 8;
const CAUSES = ["resize", "transitionend", "animationend", "fullscreenchange"];

export function magnificationOf(element: HTMLElement): number {
  const { width, height } = element.getBoundingClientRect();
  // The lesser, since a turned element has larger bounds and is no larger.
  const scale = Math.min(width / element.offsetWidth, height / element.offsetHeight, MOST);
  return scale >= LEAST ? Math.round(100 * scale) / 100 : 1;
}

/** The element and all that it stands in, through shadow roots. */
export function ancestry(element?: Element | null): Element[] {
  if (!element) return [];
  return [element, ...ancestry(element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host)];
}

/** Gives a function that adds an element. `settled` is called once the transforms over any may have changed. */
export function watchMagnification(settled: () => void): (element: Element) => void {
  const watched = new WeakSet<EventTarget>([window]);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(settled, SETTLE_MS);
  };
  const attributes = new MutationObserver(wait);
  for (const type of CAUSES) addEventListener(type, ({ target }) => watched.has(target!) && wait(), true);

  return (element) => {
    for (const ancestor of ancestry(element)) {
      if (!watched.has(ancestor)) attributes.observe(ancestor, { attributes: true });
      watched.add(ancestor);
    }
  };
}
