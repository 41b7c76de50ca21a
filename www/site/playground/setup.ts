// What the visitor has chosen for one effect. The tag, the controls, the link and the code all follow it.

import type { Pose } from "yuragi";
import { optionOf, takesPicture, type Effect } from "./effects.ts";
import { ownPicture } from "./own-pictures.ts";
import { LANDSCAPES } from "./samples.ts";

export const MOST_SLIDES = 16;
export const DEFAULT_WORDS = "Feel the burn";
/** The longer side of a box that the visitor has not sized, and the most for the other. */
const ROOM = [720, 480] as const;
const BANNER: Size = [840, 320];

export type Size = [width: number, height: number];

export interface Slide {
  /** A sample's URL, or one of `ownPictures()`. */
  picture: string;
  caption: string;
}

/** What a fire can burn on. Each wins over those before it. */
export const FUELS = ["shape", "mask", "text", "burn"];

export const slideOf = (picture: string): Slide => ({ picture, caption: "" });

export class Setup {
  readonly effect: Effect;
  /** Only those that differ from the preset. */
  attributes = new Map<string, string>();
  slides: Slide[];
  /** What the tag holds for `burn` to set alight. */
  words = DEFAULT_WORDS;
  backdrop = "dark";
  /** The size that the visitor chose. */
  box?: Size;
  /** What no attribute can say of the picture that shows. */
  pose: Partial<Pick<Pose, "zoom" | "phases">> = {};

  constructor(effect: Effect) {
    this.effect = effect;
    this.slides = effect.hasSlides ? LANDSCAPES.slice(0, 2).map(slideOf) : [];
  }

  /** The value in force, written as in an attribute; a boolean is "true" or "false". */
  get(name: string): string {
    return this.attributes.get(name) ?? this.#baseline(name);
  }

  isOn(name: string): boolean {
    return !["", "false"].includes(this.get(name));
  }

  /** An empty value restores the preset's. */
  set(name: string, value: string): void {
    if (value === "" || value === this.#baseline(name)) this.attributes.delete(name);
    else this.attributes.set(name, value);
  }

  /** A copy, with these options changed. */
  with(changes: Record<string, string> = {}): Setup {
    const { attributes, slides, words, backdrop, box, pose } = this;
    const copy = Object.assign(
      new Setup(this.effect),
      structuredClone({ attributes, slides, words, backdrop, box, pose }),
    );
    for (const [name, value] of Object.entries(changes)) copy.set(name, value);
    return copy;
  }

  /** The changed attributes in their declared order, with one that is simply on left bare. */
  markup(): [name: string, value: string][] {
    return this.effect.options.flatMap((option) => {
      const value = this.attributes.get(option.name);
      const bare = option.kind === "boolean" ? "true" : "on" in option && option.unit === "plain" && `${option.on}`;
      return value === undefined ? [] : [[option.name, value === bare ? "" : value]];
    });
  }

  /** Every file that it shows, once. */
  get pictures(): string[] {
    const ofOptions = this.effect.options.filter(takesPicture).map(({ name }) => this.get(name));
    return [
      ...new Set([...this.slides.map(({ picture }) => picture), ...ofOptions.filter((each) => /[:/]/.test(each))]),
    ];
  }

  /** Whether its clock is. */
  get isStopped(): boolean {
    return !this.effect.hasSlides && (this.isOn("paused") || this.get("speed") === "0");
  }

  get hasFirstSlides(): boolean {
    return JSON.stringify(this.slides) === JSON.stringify(new Setup(this.effect).slides);
  }

  /** For a fire: `burn`, `text`, `mask`, or else its shape. */
  get fuel(): string {
    return FUELS.slice(1).findLast((name) => this.isOn(name)) ?? this.get("shape");
  }

  /** Of the embed in CSS pixels, and of an exported frame. */
  get size(): Size {
    if (this.box) return this.box;
    if (["text", "wall", "stretch"].includes(this.fuel)) return BANNER;
    const [width, height] = this.effect.size;
    const aspect = ownPicture(this.slides[0]?.picture ?? "")?.aspect ?? width / height;
    const high = Math.min(ROOM[1], ROOM[0] / aspect);
    // Even, for video.
    return [high * aspect, high].map((side) => 2 * Math.max(8, Math.round(side / 2))) as Size;
  }

  #baseline(name: string): string {
    const preset = this.effect.presets[this.attributes.get("preset") ?? ""];
    return preset?.[name] ?? optionOf(this.effect, name)?.default ?? "";
  }
}
