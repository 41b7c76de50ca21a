// The slides as a list to reorder, caption, remove from and add to.

import { create } from "../../shared/dom.ts";
import type { Editor } from "../editor.ts";
import { addSlides, usePictures } from "../files.ts";
import { localUrl } from "../own-pictures.ts";
import { LANDSCAPES } from "../samples.ts";
import type { Slide } from "../setup.ts";
import { WORDS } from "../values.ts";
import { control, type Control } from "./control.ts";
import { textInputs, type Inputs, type Owner } from "./inputs.ts";
import { filePicker, nameOf, shelf, smallButton } from "./pictures.ts";

function row(editor: Editor, place: number, list: HTMLElement, { complain }: Owner): HTMLElement {
  const { slides } = editor.setup;
  const slide = slides[place]!;
  const name = nameOf(slide.picture);
  const others = slides.toSpliced(place, 1);
  const button = (text: string, label: string, result: Slide[], isPossible: boolean): HTMLElement => {
    const element = smallButton(text, label, () => {
      editor.edit((setup) => (setup.slides = result), true);
      // The list is made anew, and the keyboard stays with the slide.
      const target =
        list.children[result.includes(slide) ? result.indexOf(slide) : Math.min(place, result.length - 1)]!;
      const usable = [...target.querySelectorAll<HTMLElement>(":enabled")];
      (usable.find((each) => each.textContent === text) ?? usable[0]!).focus();
    });
    return Object.assign(element, { disabled: !isPossible });
  };
  const change = (caption: string): void => editor.edit(() => (slide.caption = caption));
  const caption = textInputs(WORDS, { change, complain }, { ariaLabel: `Caption of ${name}`, placeholder: "Caption" });
  caption.show(slide.caption);
  const input = caption.elements[0]!;
  // The preview goes to the slide that is being written on.
  input.addEventListener("input", () => {
    caption.show(slide.caption);
    editor.tag.index = place;
  });
  input.addEventListener("blur", () => (editor.tag.index = Number(editor.setup.get("index"))));
  return create(
    "li",
    {},
    create("img", { src: localUrl(slide.picture), alt: name, title: name, draggable: false }),
    input,
    button("↑", `Move ${name} earlier`, others.toSpliced(place - 1, 0, slide), place > 0),
    button("↓", `Move ${name} later`, others.toSpliced(place + 1, 0, slide), place < others.length),
    button("×", `Remove ${name}`, others, others.length > 0),
  );
}

function slideInputs(editor: Editor, owner: Owner): Inputs {
  const list = create("ol", { className: "slides" });
  const more = shelf(editor, LANDSCAPES, "Add", (picture) => addSlides(editor, [picture]));
  const picker = filePicker("Add your own…", { accept: "image/*", multiple: true }, (files) =>
    usePictures(editor, files),
  );
  let shown: Slide[] | undefined;
  return {
    elements: [list, ...more.elements, ...picker],
    show() {
      const { slides } = editor.setup;
      if (slides !== shown)
        list.replaceChildren(...(shown = slides).map((_, place) => row(editor, place, list, owner)));
      more.show("");
    },
  };
}

export const slidesControl = (editor: Editor): Control =>
  control({
    name: "slides",
    hint: "One picture flows under the pointer, two make a hover effect, and more a slideshow. You can drop your own on the page.",
    inputs: (owner) => slideInputs(editor, owner),
  });
