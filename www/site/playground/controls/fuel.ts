// What a fire burns on, as one choice in place of four options that hide each other.

import type { Editor } from "../editor.ts";
import { builtInNames, optionOf } from "../effects.ts";
import { sampleUrl } from "../samples.ts";
import { DEFAULT_WORDS, FUELS } from "../setup.ts";
import { WORDS } from "../values.ts";
import { control, type Control } from "./control.ts";
import { choiceInputs, textInputs } from "./inputs.ts";
import { pictureInputs } from "./pictures.ts";

const LABELS: Record<string, string> = { wall: "Wall", burn: "Headline", text: "Letters", mask: "Logo" };

export function fuelControls(editor: Editor): Control[] {
  const { setup } = editor;
  const [single] = builtInNames(optionOf(setup.effect, "shape")!);
  const choose = (fuel: string): void =>
    editor.edit(() => {
      setup.words = setup.get("text") || setup.words;
      const values: Record<string, string> = { burn: "true", text: setup.words, mask: sampleUrl("logo") };
      for (const name of FUELS.slice(1)) setup.set(name, name === fuel ? values[name]! : "");
      if (!(fuel in values)) setup.set("shape", fuel);
      // There is nothing to turn, and it would be a tab stop.
      if (fuel !== single) setup.set("orbit", "");
    }, true);
  const write = (words: string): void =>
    editor.edit(() => {
      setup.words = words || DEFAULT_WORDS;
      if (setup.fuel === "text") setup.set("text", setup.words);
    });
  return [
    control({
      name: "fuel",
      hint: "A headline stays the page's own text. Letters are drawn in the fire, so they can be saved as a file.",
      inputs: (owner) =>
        choiceInputs("fuel", [single!, ...Object.keys(LABELS)], owner, (name) => [LABELS[name] ?? "Single"]),
      value: () => setup.fuel,
      change: choose,
    }),
    control({
      name: "words",
      inputs: (owner) => textInputs(WORDS, owner),
      value: () => (setup.fuel === "text" ? setup.get("text") : setup.words),
      change: write,
      isShown: () => ["burn", "text"].includes(setup.fuel),
    }),
    control({
      name: "logo",
      hint: "Flames rise from a picture's opaque parts, so it needs a transparent background.",
      inputs: (owner) => pictureInputs(optionOf(setup.effect, "mask")!, editor, owner),
      value: () => setup.get("mask"),
      change: (picture) => editor.set("mask", picture),
      isShown: () => setup.fuel === "mask",
    }),
  ];
}
