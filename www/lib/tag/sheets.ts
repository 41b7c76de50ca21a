// Constructed sheets, because a Content-Security-Policy may forbid <style>.

const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

/** A sheet belongs to one document, and a tag can be moved into a frame's. One without a window has none. */
export function sheetsFor(owner: Document, ...texts: string[]): CSSStyleSheet[] {
  const known = sheets.get(owner) ?? {};
  sheets.set(owner, known);
  return (owner.defaultView ? texts : []).map((css) => {
    if (!known[css]) (known[css] = new owner.defaultView!.CSSStyleSheet()).replaceSync(css);
    return known[css];
  });
}
