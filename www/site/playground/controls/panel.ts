// The controls of one effect: a few in sight, and one for every other option folded away.

import { create } from "../../shared/dom.ts";
import type { Editor } from "../editor.ts";
import { optionOf, type Option } from "../effects.ts";
import type { Control } from "./control.ts";
import { fuelControls } from "./fuel.ts";
import { optionControl } from "./options.ts";
import { slidesControl } from "./slides.ts";

/** In sight, after the presets and what the effect is made of. */
const MAIN: Record<string, string[]> = {
  flame: ["color", "intensity", "wind", "sparks", "stir"],
  distortion: ["stir", "flow", "duration", "autoplay", "controls"],
  flag: ["src", "fabric", "wind", "pole", "hoist", "stir"],
  "toon-fire": ["colors", "height", "wind", "sparks", "stir"],
  kusudama: ["colors", "spikes", "columns", "spin", "stir"],
};
const GROUP_TITLES: Record<string, string> = {
  shader: "Your own shader",
  own: "More of the look",
  fire: "Fuel and air",
  stir: "Pointer",
  slides: "Slideshow",
  clock: "Clock",
  camera: "Camera",
  tag: "Page",
};

const foldOf = ({ kind, group }: Option): string => (kind === "shader" || kind === "uniforms" ? "shader" : group);

/** They stay so through Back, Reset and a change of effect. */
const unfolded = new Set<string>();

/** Fills `container`, and returns a function that shows the setup's current values. */
export function buildPanel(container: HTMLElement, editor: Editor): () => void {
  const { effect } = editor.setup;
  const inSight = ["preset", ...(MAIN[effect.name] ?? [])].flatMap((name) => optionOf(effect, name) ?? []);
  const [presets, ...tuning] = inSight.map((option) => optionControl(option, editor));
  const makings = effect.hasSlides ? [slidesControl(editor)] : optionOf(effect, "burn") ? fuelControls(editor) : [];
  const main = [presets!, ...makings, ...tuning];
  const all: Control[] = [...main];
  const refresh = (): void => all.forEach((each) => each.refresh());

  const folds = Object.entries(GROUP_TITLES).flatMap(([group, title]) => {
    const options = effect.options.filter((option) => foldOf(option) === group && !inSight.includes(option));
    const members = options.map((option) => optionControl(option, editor));
    all.push(...members);
    const fold = create(
      "details",
      { id: `fold-${group}`, open: unfolded.has(group) },
      create("summary", {}, title),
      ...members.map(({ element }) => element),
    );
    fold.addEventListener("toggle", () => (fold.open ? unfolded.add(group) : unfolded.delete(group)));
    // The clock runs on and slides change, so their sliders catch up as the visitor reaches for them.
    for (const type of ["toggle", "pointerover", "focusin"])
      fold.addEventListener(type, () => members.forEach((each) => each.refresh()));
    return members.length ? fold : [];
  });
  container.replaceChildren(create("div", { className: "main" }, ...main.map(({ element }) => element)), ...folds);
  return refresh;
}
