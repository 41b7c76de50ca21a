// What holds for the whole page: the pause button, reduced motion, the tab's visibility, the pixel ratio.

/** An event and not a variable, so that it reaches the tags of a second copy of this script too. */
const PLAY_EVENT = "yuragi-play";

export const page = { isPlaying: true, isCalm: false };

/** Stops every effect's clock and every autoplay, until `playAll()`. Hover and drag still work. */
export const pauseAll = (): void => setPlaying(false);

/** Undoes `pauseAll()`. An effect with its own `paused` stays paused. */
export const playAll = (): void => setPlaying(true);

function setPlaying(detail: boolean): void {
  globalThis.document?.dispatchEvent(new CustomEvent(PLAY_EVENT, { detail }));
}

/** Calls `changed` whenever any of it changes. */
export function watchPage(changed: () => void): void {
  const calm = matchMedia("(prefers-reduced-motion:reduce)");
  page.isCalm = calm.matches;
  calm.addEventListener("change", ({ matches }) => {
    page.isCalm = matches;
    changed();
  });
  document.addEventListener(PLAY_EVENT, (event) => {
    page.isPlaying = (event as CustomEvent<boolean>).detail;
    changed();
  });
  document.addEventListener("visibilitychange", changed);
  addEventListener("online", changed);

  const watchRatio = (): void =>
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        watchRatio();
        changed();
      },
      { once: true },
    );
  watchRatio();
}
