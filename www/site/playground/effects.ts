// The effects as the package declares them.

import type { CaptureOptions, Pose } from "yuragi";
import declared from "yuragi/options.json" with { type: "json" };
import type { DescribedEffect as Effect, DescribedOption as Option } from "../../../tools/describe.ts";
import type { Angles } from "../shared/camera.ts";

export type { Effect, Option };

/** Any of the five tags; each has only some of these properties. */
export interface Tag extends HTMLElement, Angles {
  ready: Promise<void>;
  get pose(): Pose;
  set pose(pose: Partial<Pose>);
  naturalLoop: number;
  time: number;
  loop: number | null;
  distance: number | null;
  index: number;
  progress: number | null;
  capture(options?: CaptureOptions): Promise<Blob>;
}

export const EFFECTS = declared as unknown as Effect[];

export const optionOf = (effect: Effect, name: string): Option | undefined =>
  effect.options.find((option) => option.name === name);
export const takesPicture = ({ kind }: Option): boolean => ["picture", "subject", "data", "url"].includes(kind);
export const builtInNames = (option: Option): string[] => ("names" in option ? option.names : []);

/** The option that a dropped picture is for; a slideshow takes it as a slide. */
export const mainPictureOf = ({ hasSlides, options }: Effect): Option | undefined =>
  hasSlides
    ? undefined
    : (options.find(({ kind }) => kind === "subject") ?? options.find(({ kind }) => kind === "picture"));
