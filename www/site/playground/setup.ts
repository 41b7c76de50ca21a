// What the visitor has chosen for one effect. The tag, the controls, the link and the snippet all follow it.

import { DEFAULT_SLIDES, optionOf, sampleUrl, SLIDES, type Effect } from "./effects.ts";

export interface Slide {
  url: string;
  alt: string;
}

export const sampleSlide = (name: string): Slide => ({ url: sampleUrl(name), alt: SLIDES.get(name)! });

export class Setup {
  readonly effect: Effect;
  /** Only those that differ from the preset. */
  readonly attributes = new Map<string, string>();
  slides: Slide[];
  backdrop = "dark";

  constructor(effect: Effect) {
    this.effect = effect;
    this.slides = effect.hasSlides ? DEFAULT_SLIDES.map(sampleSlide) : [];
  }

  /** The value in force, written as in an attribute; a boolean is "true" or "false". */
  get(name: string): string {
    return this.attributes.get(name) ?? this.#baseline(name);
  }

  /** An empty value restores the preset's. */
  set(name: string, value: string): void {
    if (name === "preset") this.#clearPresetOptions();
    if (value === "" || value === this.#baseline(name)) this.attributes.delete(name);
    else this.attributes.set(name, value);
  }

  /** The changed attributes in their declared order, with a boolean that is on left bare. */
  markup(): [name: string, value: string][] {
    return this.effect.options.flatMap(({ name, kind }) => {
      const value = this.attributes.get(name);
      return value === undefined ? [] : [[name, kind === "boolean" && value === "true" ? "" : value]];
    });
  }

  #baseline(name: string): string {
    const preset = this.effect.presets[this.attributes.get("preset") ?? ""];
    return preset?.[name] ?? optionOf(this.effect, name)?.default ?? "";
  }

  /** Otherwise earlier tuning would hide the preset that was just picked. */
  #clearPresetOptions(): void {
    for (const name of Object.values(this.effect.presets).flatMap(Object.keys)) this.attributes.delete(name);
  }
}
