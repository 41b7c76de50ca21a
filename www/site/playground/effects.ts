// The effects as the package declares them, and the site's own pictures for them.

import type { CaptureOptions, Pose } from "yuragi";
import declared from "yuragi/options.json" with { type: "json" };
import type { DescribedEffect as Effect, DescribedOption as Option } from "../../../tools/describe.ts";
import type { Angles } from "../shared/camera.ts";

export type { Effect, Option };

/** Any of the five tags; each has only some of these properties. */
export interface Tag extends HTMLElement, Angles {
  ready: Promise<void>;
  pose: Pose;
  naturalLoop: number;
  time: number;
  speed: number;
  loop: number | null;
  index: number;
  progress: number | null;
  capture(options?: CaptureOptions): Promise<Blob>;
}

export const EFFECTS = declared as unknown as Effect[];

/** The sample slides, by the name that links know them by, with their alt text. */
export const SLIDES = new Map([
  ["lake-day", "A mountain lake by day"],
  ["lake-night", "A mountain lake by night"],
  ["coast-dusk", "A lighthouse at dusk"],
  ["dunes-dawn", "A camel caravan at dawn"],
]);
export const DEFAULT_SLIDES = ["lake-day", "lake-night"];

export const sampleUrl = (name: string): string => `pictures/${name}.svg`;
export const SAMPLES = ["flag", "logo", "washi", ...SLIDES.keys()].map(sampleUrl);

export const titleOf = ({ name }: Effect): string => name[0]!.toUpperCase() + name.slice(1).replace("-", " ");
export const optionOf = (effect: Effect, name: string): Option | undefined =>
  effect.options.find((option) => option.name === name);
export const takesPicture = ({ kind }: Option): boolean => ["picture", "subject", "data", "url"].includes(kind);
export const builtInNames = (option: Option): string[] => ("names" in option ? option.names : []);
