// The effects as the Rust declarations describe them. Everything that lists options is made from this.

import type { Effect, Option } from "../www/lib/options/schema.ts";
import { xtask } from "./build/wasm.ts";

export type DescribedOption = Option & {
  doc: string;
  group: "own" | "fire" | "stir" | "clock" | "camera" | "slides" | "tag";
};
export type DescribedEffect = Omit<Effect, "options"> & { doc: string; options: DescribedOption[] };

export interface Description {
  slideSlots: number;
  effects: DescribedEffect[];
}

type Attributes = Record<string, string>;
type Declared = Omit<DescribedEffect, "presets" | "hasSlides"> & {
  defaults: Attributes;
  presets: [string, Attributes][];
};

export function describe(): Description {
  const { slideSlots, effects } = JSON.parse(xtask("describe")) as { slideSlots: number; effects: Declared[] };
  return { slideSlots, effects: effects.map(complete) };
}

function complete({ defaults, presets, options, ...about }: Declared): DescribedEffect {
  const preset: DescribedOption = {
    name: "preset",
    kind: "choice",
    names: ["default", ...presets.map(([name]) => name)],
    default: "default",
    doc: "A named set of options; any that you set yourself win. `classic` is the source article's look.",
    group: "own",
  };
  return {
    ...about,
    hasSlides: options.some(({ group }) => group === "slides"),
    presets: Object.fromEntries(presets),
    options: [preset, ...options.map((option) => ({ ...option, default: defaults[option.name] ?? option.default }))],
  };
}
