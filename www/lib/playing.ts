// The page's pause button. It is kept on the global object, so that every build and copy of this script obeys it.

const IS_PAUSED = Symbol.for("yuragi.isPaused");
export const PLAY_EVENT = "yuragi-play";

const shared = globalThis as { [IS_PAUSED]?: boolean };

export const isPagePlaying = (): boolean => !shared[IS_PAUSED];

/** Stops every effect's clock and every autoplay, until `playAll()`. Hover and drag still work. */
export const pauseAll = (): void => setPaused(true);

/** Undoes `pauseAll()`. An effect with its own `paused` stays paused. */
export const playAll = (): void => setPaused(false);

function setPaused(isPaused: boolean): void {
  shared[IS_PAUSED] = isPaused;
  globalThis.document?.dispatchEvent(new document.defaultView!.Event(PLAY_EVENT));
}
