// The inputs for each kind of option, other than pictures.

import { splitList } from "../../../lib/options/parse.ts";
import type { Option } from "../../../lib/options/schema.ts";
import { hexOf } from "../../shared/color.ts";
import { create } from "../../shared/dom.ts";
import { Field } from "./field.ts";

export interface Inputs {
  elements: HTMLElement[];
  show(value: string): void;
}

/** What inputs report to. */
export interface Owner {
  change(value: string): void;
  /** Says what is wrong with what was typed, or with no text that nothing is. */
  complain(text: string): void;
}

export interface Slider {
  /** The useful part of a range too wide for it. The field beside it takes the whole range. */
  range?: [min: number, max: number];
  /** Where the effect stands now, if that is not what the value says. */
  standing?(slider: HTMLInputElement): number | undefined;
}

type OfKind<Kind> = Extract<Option, { kind: Kind }>;

export function textInputs(option: Option, owner: Owner, properties: Partial<HTMLInputElement> = {}): Inputs {
  const input = create("input", { ariaLabel: option.name, ...properties });
  const field = new Field(input, option, owner.change, owner.complain);
  return { elements: [input], show: (value) => field.show(value) };
}

export function numberInputs(option: OfKind<"number">, owner: Owner, { range, standing }: Slider = {}): Inputs {
  const [min, max] = range ?? [option.min, option.max];
  const step = option.unit === "count" || max - min > 100 ? "1" : max - min < 0.5 ? "0.001" : "0.01";
  const slider = create("input", { type: "range", step, ariaLabel: `${option.name} slider` });
  slider.addEventListener("input", () => owner.change(slider.value));
  const field = textInputs(option, owner, { className: "figure", placeholder: option.default || "unset" });
  const input = field.elements[0] as HTMLInputElement;
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    slider.stepUp((event.key === "ArrowUp" ? 1 : -1) * (event.shiftKey ? 10 : 1));
    owner.change((input.value = slider.value));
  });
  return {
    elements: [slider, input],
    show(value) {
      const at = standing?.(slider) ?? (value ? Number(value) : min);
      // It widens to a value beyond its ends, from which it would leap; but not under the visitor's hand.
      if (!slider.matches(":active"))
        Object.assign(slider, { min: at < min ? Math.floor(at) : min, max: at > max ? Math.ceil(at) : max, value: at });
      field.show(value);
    },
  };
}

/** `unset` is the colour that shows while there is no value. */
export function colorInputs(option: OfKind<"colors">, owner: Owner, unset: () => string): Inputs {
  const wells = Array.from({ length: option.count }, (_, i) =>
    create("input", { type: "color", ariaLabel: `${option.name} picker ${i + 1}` }),
  );
  const field = textInputs(option, owner, { placeholder: "unset" });
  let colors: string[] = [];
  wells.forEach((well, changed) =>
    well.addEventListener("input", () =>
      owner.change(wells.map((_, i) => (i === changed ? well.value : colors[i])).join(" ")),
    ),
  );
  return {
    elements: [...wells, ...field.elements],
    show(value) {
      colors = splitList(value);
      wells.forEach((well, i) => (well.value = hexOf(colors[i] ?? unset())));
      field.show(value);
    },
  };
}

export function booleanInputs(name: string, { change }: Owner): Inputs {
  const box = create("input", { type: "checkbox", ariaLabel: name });
  box.addEventListener("change", () => change(`${box.checked}`));
  return { elements: [box], show: (value) => (box.checked = value === "true") };
}

/** `face` gives what stands for each of `names`. */
export function choiceInputs(
  group: string,
  names: string[],
  { change }: Owner,
  face = (name: string): (Node | string)[] => [name],
  className = "chips",
): Inputs {
  const radios = names.map((value) => create("input", { type: "radio", name: group, value }));
  for (const radio of radios) radio.addEventListener("change", () => change(radio.value));
  const chips = radios.map((radio) => create("label", {}, radio, ...face(radio.value)));
  return {
    elements: [create("div", { className }, ...chips)],
    show: (value) => radios.forEach((radio) => (radio.checked = radio.value === value)),
  };
}
