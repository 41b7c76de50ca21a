/** How far a pointer moves, in CSS pixels, before a press is a drag and no longer a click. */
export const SLOP = 5;

export const CONTROLS = "a[href],button,input,select,textarea,label,[contenteditable]";

/** Whether an event is for the effect, and not for a link or a field that the page put on top of it. */
export function isForEffect(event: Event): boolean {
  const path = event.composedPath();
  const above = path.slice(0, Math.max(0, path.indexOf(event.currentTarget!))) as Element[];
  return !above.some((node) => node.matches?.(CONTROLS));
}

/** The key, unless it is part of a shortcut such as Alt+Left. */
export const plainKey = (event: KeyboardEvent, isOurs = isForEffect(event)): string =>
  event.altKey || event.ctrlKey || event.metaKey || !isOurs ? "" : event.key;

/** The click that a drag ends in follows no link. Any later one does. */
export function cancelClick({ currentTarget, target }: Event): void {
  const listeners = new AbortController();
  const how = { capture: true, signal: listeners.signal };
  (currentTarget ?? target)?.addEventListener("click", (click) => click.preventDefault(), how);
  setTimeout(() => listeners.abort());
}

/** Keeps the pointer's events coming when it leaves the element. */
export function capturePointer(event: PointerEvent): void {
  try {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  } catch {
    // A mouse event or a made-up one has no pointer to capture.
  }
}
