// The inputs that choose pictures: the site's samples, or the visitor's files.

import { create } from "../../shared/dom.ts";
import type { Editor } from "../editor.ts";
import { builtInNames, SAMPLES, SLIDES, type Option } from "../effects.ts";
import { notify } from "../notice.ts";
import { ownName } from "../own-pictures.ts";
import { sampleSlide } from "../setup.ts";
import type { Inputs } from "./inputs.ts";

function filePicker(label: string, multiple: boolean, use: (files: File[]) => void): HTMLElement[] {
  const input = create("input", { type: "file", accept: "image/*", multiple, hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.length) use([...input.files]);
    // Or picking the same file again would go unnoticed.
    input.value = "";
  });
  return [create("button", { type: "button", className: "button", onclick: () => input.click() }, label), input];
}

export function pictureInputs(option: Option, editor: Editor): Inputs {
  const { name } = option;
  const choices = [...(option.default ? [] : [""]), ...builtInNames(option), ...SAMPLES];
  const select = create("select", { ariaLabel: name });
  select.append(...choices.map((value) => create("option", { value }, value.replace("pictures/", "") || "unset")));
  select.addEventListener("change", () => editor.set(name, select.value));
  return {
    elements: [select, ...filePicker("Your own…", false, (files) => editor.useFiles(files, name))],
    show(value) {
      const isListed = [...select.options].some((each) => each.value === value);
      if (!isListed) select.append(create("option", { value }, ownName(value) ?? value));
      select.value = value;
    },
  };
}

export function slideInputs(editor: Editor): Inputs {
  const samples = [...SLIDES.keys()].map(sampleSlide);
  const isShown = (url: string): boolean => editor.setup.slides.some((slide) => slide.url === url);
  const buttons = samples.map((sample) => {
    const button = create("button", { type: "button" }, create("img", { src: sample.url, alt: sample.alt }));
    button.addEventListener("click", () => {
      const others = editor.setup.slides.filter(({ url }) => url !== sample.url);
      if (!isShown(sample.url)) editor.setSlides([...others, sample]);
      else if (others.length >= 2) editor.setSlides(others);
      else notify("It takes two pictures. Add another before you remove this one.");
    });
    return button;
  });
  return {
    elements: [
      create("div", { className: "slides" }, ...buttons),
      ...filePicker("Your own pictures…", true, (files) => editor.useFiles(files)),
    ],
    show: () => buttons.forEach((button, i) => button.setAttribute("aria-pressed", `${isShown(samples[i]!.url)}`)),
  };
}
