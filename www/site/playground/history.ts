// Keeps the setup in the address, and the whole of it in the browser's history for Back, Forward and a reload.

import type { Effect } from "./effects.ts";
import { readLink, writeLink } from "./link.ts";
import type { Setup } from "./setup.ts";

/** Browsers refuse to change the address as often as a slider moves. */
const PAUSE_MS = 350;
const STARTERS: Record<string, string> = {
  flame: "&stir&orbit",
  flag: "&src=pictures/flag.svg&orbit",
  kusudama: "&orbit",
};

/** What each effect was last left as. It is part of every entry of the history. */
let latest: Record<string, string> = {};
let waiting: Setup | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export const starterLink = ({ name }: Effect): string => `#effect=${name}${STARTERS[name] ?? ""}`;

export const latestSetup = (effect: Effect): Setup =>
  readLink(latest[effect.name] ?? starterLink(effect), "this browser").setup;

function write(how: "pushState" | "replaceState", setup: Setup): void {
  latest[setup.effect.name] = writeLink(setup, "this browser");
  history[how]({ effect: setup.effect.name, latest }, "", writeLink(setup));
}

function flush(): void {
  clearTimeout(timer);
  timer = waiting && setTimeout(flush, PAUSE_MS);
  if (waiting) write("replaceState", waiting);
  waiting = undefined;
}

/** A step is a change that Back undoes. */
export function record(setup: Setup, isStep: boolean): void {
  if (isStep) {
    flush();
    return write("pushState", setup);
  }
  waiting = setup.with();
  if (!timer) flush();
}

/** The setup at this point in the history. */
export function readAddress(fallback: Effect): ReturnType<typeof readLink> {
  waiting = undefined;
  const state = history.state as { effect: string; latest: typeof latest } | null;
  if (!state?.latest) return readLink(location.hash || starterLink(fallback));
  latest = { ...state.latest, ...latest, [state.effect]: state.latest[state.effect]! };
  return readLink(latest[state.effect]!, "this browser");
}

addEventListener("beforeunload", flush);
