// The control of an option, made from its declaration.

import { allowedValues } from "../../../../tools/generate/wording.ts";
import type { Editor } from "../editor.ts";
import { takesPicture, type Option } from "../effects.ts";
import type { Setup } from "../setup.ts";
import { control, type Control } from "./control.ts";
import {
  booleanInputs,
  choiceInputs,
  colorInputs,
  numberInputs,
  textInputs,
  type Inputs,
  type Owner,
} from "./inputs.ts";
import { pictureInputs } from "./pictures.ts";
import { presetInputs } from "./presets.ts";
import { shaderInputs, uniformInputs } from "./shader.ts";
import { sliderOf } from "./sliders.ts";

const BUILT_IN_TRANSITION = ["strength", "warp", "roughness", "softness", "sweep", "direction"];
/** In place of declared docs that are about attributes, and not about these controls. */
const HINTS: Record<string, string> = {
  shader: "Paste or drop a transition in the gl-transitions format. It stays in this browser, so a link leaves it out.",
  uniforms: "",
};

/** What shows while `color` is unset. */
const ownColor = (setup: Setup): string =>
  setup.effect.name === "flame" ? "#ff7a1a" : setup.isOn("src") ? "white" : "#c8281e";

function inputsFor(option: Option, editor: Editor, owner: Owner): Inputs {
  if (option.name === "preset") return presetInputs(option, editor.setup.effect, owner);
  if (takesPicture(option)) return pictureInputs(option, editor, owner);
  switch (option.kind) {
    case "number":
      return numberInputs(option, owner, sliderOf(option.name, editor));
    case "boolean":
      return booleanInputs(option.name, owner);
    case "choice":
      return choiceInputs(option.name, option.names, owner);
    case "colors":
      return colorInputs(option, owner, () => ownColor(editor.setup));
    case "shader":
      return shaderInputs(editor, owner);
    case "uniforms":
      return uniformInputs(editor);
    default:
      return textInputs(option, owner);
  }
}

/** Why an option can have no effect in this setup. */
function obstacleTo({ name, group }: Option, setup: Setup): string | undefined {
  const isSheet = setup.effect.name === "flame" && setup.fuel !== "drop";
  if (isSheet && (group === "camera" || name === "spacing")) return "Only for a single flame.";
  if (setup.isOn("shader") && BUILT_IN_TRANSITION.includes(name)) return "Your shader takes its place.";
  if (name === "labels" && !setup.isOn("controls")) return "Only with controls.";
  if (["hoist", "wind-direction"].includes(name) && setup.get("pole") === "top") return "Not for a banner.";
  if (["hoist", "pole-color"].includes(name) && setup.get("pole") === "none") return "There is no pole.";
}

export function optionControl(option: Option, editor: Editor): Control {
  const { name, doc, kind } = option;
  const { setup } = editor;
  return control({
    name,
    hint: HINTS[name] ?? (kind === "number" || kind === "size" ? `${doc} Takes ${allowedValues(option)}.` : doc),
    inputs: (owner) => inputsFor(option, editor, owner),
    value: () => setup.get(name),
    change: (value) => editor.set(name, value),
    isChanged: () => name !== "preset" && setup.attributes.has(name),
    isShown: () => name !== "uniforms" || setup.isOn("shader"),
    obstacle: () => obstacleTo(option, setup),
  });
}
