// What is around the preview: its backdrop and its size.

import { byId } from "../shared/dom.ts";
import { BACKDROPS } from "./backdrops.ts";
import { Field } from "./controls/field.ts";
import type { Editor } from "./editor.ts";
import { notify } from "./notice.ts";
import type { Setup } from "./setup.ts";
import { readValue, SIDE } from "./values.ts";

/** Returns a function that shows a setup's. */
export function connectStage(editor: () => Editor): (setup: Setup) => void {
  const stage = byId("stage");
  const backdrops = byId("backdrop").querySelectorAll("input");
  for (const radio of backdrops)
    radio.addEventListener("change", () => editor().edit((setup) => (setup.backdrop = radio.value)));

  const sides = ["width", "height"].map((name, axis) => {
    const input = byId<HTMLInputElement>(name);
    const resize = (text: string): void =>
      editor().edit((setup) => (setup.box = text ? (setup.size.with(axis, Number(text)) as Setup["size"]) : undefined));
    // Not while it is typed, when every size starts out too small.
    input.addEventListener("change", () => {
      const { problem } = readValue(SIDE, input.value);
      notify(problem && `The ${name} is “${input.value}”: ${problem}.`);
    });
    return new Field(input, SIDE, resize);
  });

  return ({ backdrop, size, fuel }) => {
    const { ground, text } = BACKDROPS[backdrop]!;
    Object.assign(stage.dataset, { backdrop, fuel });
    stage.style.cssText = `background: ${ground}; color: ${text}; --width: ${size[0]}; --height: ${size[1]}`;
    for (const radio of backdrops) radio.checked = radio.value === backdrop;
    // A headline is as large as its words.
    byId("size").hidden = fuel === "burn";
    sides.forEach((field, axis) => field.show(`${size[axis]}`));
  };
}
