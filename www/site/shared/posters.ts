// Stills and a reason, for a browser that can draw nothing. Other visitors never download them.

import { byId } from "./dom.ts";

/** The library starts an error with this when it is the whole page's, and not one tag's. */
const PAGE_WIDE = "Yuragi: ";
/** These show their own picture or words, or are only trimming. */
const NEEDS_NONE = "yuragi-distortion, [src], [text], [burn], [mask], [shape=wall], :has(img)";

export function showPostersOnFailure(folder: URL): void {
  const show = ({ target: tag, message }: ErrorEvent): void => {
    if (!(tag instanceof HTMLElement && message?.startsWith(PAGE_WIDE))) return;
    byId("trouble-reason").textContent = `${message.slice(PAGE_WIDE.length)}.`;
    byId("trouble").hidden = false;
    const preset = (!tag.matches("yuragi-flag") && tag.getAttribute("preset")) || "default";
    const name = `${tag.localName.replace("yuragi-", "")}-${preset}`;
    if (!tag.matches(NEEDS_NONE)) Object.assign(tag, { poster: new URL(`${name}.webp`, folder).href });
  };
  // A tag's events do not bubble.
  document.addEventListener("error", show, true);
}
