// A control for every option, made from its declaration.

import { create } from "../../shared/dom.ts";
import type { Editor } from "../editor.ts";
import { type Option } from "../effects.ts";
import { booleanInputs, choiceInputs, colorInputs, numberInputs, textInputs, type Inputs } from "./inputs.ts";
import { pictureInputs, slideInputs } from "./pictures.ts";

const GROUP_TITLES: Record<Option["group"], string> = {
  own: "Look",
  fire: "Fuel and air",
  stir: "Pointer",
  slides: "Slides",
  clock: "Clock",
  camera: "Camera",
  tag: "Page",
};
/** In place of declared docs that are about attributes, and not about these controls. */
const HINTS: Record<string, string> = {
  preset: "A starting point for the options below.",
  slides: "Two make a hover effect, and more a slideshow. You can drop your own on the page.",
};

function inputsFor(option: Option, editor: Editor): Inputs {
  const change = (value: string): void => editor.set(option.name, value);
  switch (option.kind) {
    case "number":
      return numberInputs(option, change);
    case "boolean":
      return booleanInputs(option, change);
    case "choice":
      return choiceInputs(option, change);
    case "colors":
      return colorInputs(option, change);
    case "size":
    case "text":
    case "lettering":
      return textInputs(option, change);
    default:
      return pictureInputs(option, editor);
  }
}

function control(name: string, doc: string, inputs: Inputs, editor: Editor) {
  const undo = create("button", { type: "button", className: "undo", ariaLabel: `Reset ${name}` }, "Reset");
  undo.addEventListener("click", () => {
    editor.set(name, "");
    // The button has just gone, and would take the focus with it.
    element.querySelector<HTMLElement>("select, input:not([type=radio]), :checked")?.focus();
  });
  const words = (HINTS[name] ?? doc).split("`").map((text, i) => (i % 2 ? create("code", {}, text) : text));
  const element = create(
    "div",
    { className: "control", id: `control-${name}`, role: "group", ariaLabel: `${name} option` },
    create("span", { className: "name" }, name),
    undo,
    create("div", { className: "inputs" }, ...inputs.elements),
    create("p", { className: "hint", id: `hint-${name}` }, ...words),
  );
  element.setAttribute("aria-describedby", `hint-${name}`);
  const refresh = (): void => {
    inputs.show(editor.setup.get(name));
    undo.hidden = !editor.setup.attributes.has(name);
  };
  return { element, refresh };
}

/** Fills `container`, and returns a function that shows the setup's current values. */
export function buildPanel(container: HTMLElement, editor: Editor): () => void {
  const { effect } = editor.setup;
  const controls = effect.options.map((option) => ({
    group: option.group,
    ...control(option.name, option.doc, inputsFor(option, editor), editor),
  }));
  if (effect.hasSlides) controls.unshift({ group: "own", ...control("slides", "", slideInputs(editor), editor) });

  const sections = Object.entries(GROUP_TITLES).flatMap(([name, title]) => {
    const members = controls.filter(({ group }) => group === name).map(({ element }) => element);
    return members.length ? create("details", { open: name === "own" }, create("summary", {}, title), ...members) : [];
  });
  container.replaceChildren(...sections);
  return () => controls.forEach(({ refresh }) => refresh());
}
