// What holds for the whole page: the pause button, reduced motion, printing, the tab's visibility, the screen.

/** An event and not a variable, so that it reaches the tags of a second copy of this script too. */
const PLAY_EVENT = "yuragi-play";

/** False on a server, and in a test's imitation of the DOM, which has no animations and lays nothing out. */
export const IS_BROWSER = !!globalThis.document?.timeline;

export const page = { isPlaying: true, isCalm: false, isPrinting: false, hasWideGamut: false };

/** Stops every effect's clock and every autoplay, until `playAll()`. Hover and drag still work. */
export const pauseAll = (): void => setPlaying(false);

/** Undoes `pauseAll()`. An effect with its own `paused` stays paused. */
export const playAll = (): void => setPlaying(true);

function setPlaying(detail: boolean): void {
  if (IS_BROWSER) document.dispatchEvent(new CustomEvent(PLAY_EVENT, { detail }));
}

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

  document.addEventListener(PLAY_EVENT, (event) => {
    page.isPlaying = (event as CustomEvent<boolean>).detail;
    changed(event);
  });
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
