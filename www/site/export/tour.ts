// One round of a distortion's slides, at the pace of its options.

import type { Setup } from "../playground/setup.ts";

/** On each picture, where no `autoplay` says how long. */
const REST_SECONDS = 0.5;
/** As a tag's `easing`, which does not apply to a `progress` that is set. */
const EASINGS: Record<string, (share: number) => number> = {
  "ease-out": (share) => share * (2 - share),
  "ease-in-out": (share) => share * share * (3 - 2 * share),
  linear: (share) => share,
};

const restOf = (setup: Setup): number => Number(setup.get("autoplay")) || REST_SECONDS;
const legOf = (setup: Setup): number => restOf(setup) + Number(setup.get("duration"));

export const tourSeconds = (setup: Setup): number => setup.slides.length * legOf(setup);

/** Where the slides are this share of the way round, with the slide that it starts on as 0. */
export function tourAt(setup: Setup, share: number): { index: number; progress: number } {
  const legs = share * setup.slides.length;
  const index = Math.floor(legs);
  const changing = ((legs - index) * legOf(setup) - restOf(setup) / 2) / Number(setup.get("duration"));
  const progress = EASINGS[setup.get("easing")]!(Math.min(Math.max(changing || 0, 0), 1));
  // When a hover ends, its change runs backwards.
  const isHover = setup.slides.length === 2 && !setup.isOn("autoplay") && setup.get("trigger") !== "swipe";
  return isHover && index ? { index: 0, progress: 1 - progress } : { index, progress };
}
