// What holds for the whole page: the pause button, reduced motion, printing, the tab's visibility, the screen.

import { PLAY_EVENT } from "./playing.ts";

/** False on a server, and in a test's imitation of the DOM, which has no animations and lays nothing out. */
export const IS_BROWSER = !!globalThis.document?.timeline;

export const page = { isCalm: false, isPrinting: false, hasWideGamut: false };

/** Calls `changed` whenever any of it changes, and when the network comes back. */
export function watchPage(changed: (event: Event) => void): void {
  const follow = (query: string, key: keyof typeof page): void => {
    const list = matchMedia(query);
    page[key] = list.matches;
    list.addEventListener("change", (event) => {
      page[key] = event.matches;
      changed(event);
    });
  };
  follow("(prefers-reduced-motion:reduce)", "isCalm");
  follow("(color-gamut:p3)", "hasWideGamut");

  matchMedia("(prefers-color-scheme:dark)").addEventListener("change", changed);
  document.addEventListener(PLAY_EVENT, changed);
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, (event) => {
      page.isPrinting = type === "beforeprint";
      changed(event);
    });
  }
  document.addEventListener("visibilitychange", changed);
  addEventListener("online", changed);

  const watchRatio = (): void =>
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener(
      "change",
      (event) => {
        watchRatio();
        changed(event);
      },
      { once: true },
    );
  watchRatio();
}
