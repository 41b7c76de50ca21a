/** Gives a function that has `listener` hear these events all over a document. It holds no scroll up. */
export function overhear<Heard extends Event>(
  types: string[],
  listener: (event: Heard) => unknown,
): (document: Document) => void {
  const known = new WeakSet<Document>();
  return (document) => {
    if (known.has(document)) return;
    known.add(document);
    for (const type of types)
      document.addEventListener(type, listener as EventListener, { capture: true, passive: true });
  };
}
