// The inputs for each kind of option, other than pictures.

import { create } from "../../shared/dom.ts";
import { hexOf } from "../../shared/color.ts";
import type { Option } from "../effects.ts";
import { accept, LONGEST_TEXT, splitList } from "../values.ts";

export interface Inputs {
  elements: HTMLElement[];
  show(value: string): void;
}

type Change = (value: string) => void;
type OfKind<Kind> = Extract<Option, { kind: Kind }>;

/** The useful part of a range too wide for a slider. The field beside it takes the whole range. */
const SLIDER_RANGES: Record<string, [number, number]> = {
  autoplay: [0.5, 10],
  distance: [1, 20],
  duration: [0, 5],
  index: [0, 7],
  intensity: [0, 4],
  loop: [0.5, 10],
  spacing: [0.05, 1.5],
  speed: [-3, 3],
  spin: [-180, 180],
  time: [0, 60],
  yaw: [-180, 180],
};

/** Passes on what is typed as soon as it is valid, and puts the value in force back on leaving. */
function typed(option: Option, change: Change, properties: Partial<HTMLInputElement>) {
  const field = create("input", { ariaLabel: option.name, autocomplete: "off", ...properties });
  let inForce = "";
  field.addEventListener("input", () => {
    const value = field.value || field.validity.badInput ? accept(option, field.value) : "";
    field.ariaInvalid = `${value === undefined}`;
    if (value !== undefined) change(value);
  });
  field.addEventListener("blur", () => Object.assign(field, { value: inForce, ariaInvalid: null }));
  const show = (value: string): void => {
    inForce = value;
    if (field !== document.activeElement) field.value = value;
  };
  return { elements: [field], show };
}

export function numberInputs(option: OfKind<"number">, change: Change): Inputs {
  const [min, max] = SLIDER_RANGES[option.name] ?? [option.min, option.max];
  const step = option.unit === "count" || max - min > 100 ? "1" : "0.01";
  const slider = create("input", {
    type: "range",
    min: `${min}`,
    max: `${max}`,
    step,
    ariaLabel: `${option.name} slider`,
  });
  slider.addEventListener("input", () => change(slider.value));
  const limits = { min: `${option.min}`, max: `${option.max}`, step: option.unit === "count" ? "1" : "any" };
  const field = typed(option, change, { type: "number", placeholder: option.default || "unset", ...limits });
  return {
    elements: [slider, ...field.elements],
    show(value) {
      slider.value = value || `${min}`;
      field.show(value);
    },
  };
}

export const textInputs = (option: Option, change: Change): Inputs =>
  typed(option, change, { type: "text", maxLength: LONGEST_TEXT });

export function colorInputs(option: OfKind<"colors">, change: Change): Inputs {
  const wells = Array.from({ length: option.count }, (_, i) =>
    create("input", { type: "color", ariaLabel: `${option.name} picker ${i + 1}` }),
  );
  const field = typed(option, change, { type: "text", placeholder: "unset", spellcheck: false });
  let colors: string[] = [];
  wells.forEach((well, changed) =>
    well.addEventListener("input", () =>
      change(wells.map((_, i) => (i === changed ? well.value : colors[i])).join(" ")),
    ),
  );
  return {
    elements: [...wells, ...field.elements],
    show(value) {
      colors = splitList(value);
      wells.forEach((well, i) => (well.value = hexOf(colors[i] ?? "gray")));
      field.show(value);
    },
  };
}

export function booleanInputs(option: Option, change: Change): Inputs {
  const box = create("input", { type: "checkbox", ariaLabel: option.name });
  box.addEventListener("change", () => change(`${box.checked}`));
  return { elements: [box], show: (value) => (box.checked = value === "true") };
}

export function choiceInputs(option: Option & { names: string[] }, change: Change): Inputs {
  const radios = option.names.map((value) => create("input", { type: "radio", name: option.name, value }));
  for (const radio of radios) radio.addEventListener("change", () => change(radio.value));
  const chips = radios.map((radio) => create("label", {}, radio, radio.value));
  return {
    elements: [create("div", { className: "chips" }, ...chips)],
    show: (value) => radios.forEach((radio) => (radio.checked = radio.value === value)),
  };
}
