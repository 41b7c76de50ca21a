// The inputs that choose pictures: the site's samples, or the visitor's files.

import { create } from "../../shared/dom.ts";
import type { Editor } from "../editor.ts";
import { builtInNames, mainPictureOf, type Option } from "../effects.ts";
import { removePicture, usePictures } from "../files.ts";
import { localUrl, ownPicture, ownPictures } from "../own-pictures.ts";
import { sampleName, SAMPLES } from "../samples.ts";
import type { Inputs, Owner } from "./inputs.ts";

export const nameOf = (picture: string): string => ownPicture(picture)?.name ?? sampleName(picture);

export function filePicker(
  label: string,
  properties: Partial<HTMLInputElement>,
  use: (files: File[]) => void,
): HTMLElement[] {
  const input = create("input", { type: "file", hidden: true, ...properties });
  input.addEventListener("change", () => {
    if (input.files?.length) use([...input.files]);
    // Or picking the same file again would go unnoticed.
    input.value = "";
  });
  return [create("button", { type: "button", className: "button", onclick: () => input.click() }, label), input];
}

export const smallButton = (text: string, ariaLabel: string, onclick: () => void): HTMLButtonElement =>
  create("button", { type: "button", className: "small", ariaLabel, title: ariaLabel, onclick }, text);

/** The visitor's pictures and these samples, to pick from. */
export function shelf(editor: Editor, samples: string[], verb: string, pick: (picture: string) => void): Inputs {
  const list = create("ul", { className: "shelf" });
  let shown: string[] = [];
  const item = (picture: string): HTMLElement => {
    const image = create("img", { src: localUrl(picture), alt: `${verb} ${nameOf(picture)}`, draggable: false });
    const choose = create("button", { type: "button", title: nameOf(picture), onclick: () => pick(picture) }, image);
    const forget = smallButton("×", `Delete ${nameOf(picture)} from this browser`, () => {
      removePicture(editor, picture);
      list.querySelector("button")!.focus();
    });
    return create("li", {}, choose, ...(ownPicture(picture) ? [forget] : []));
  };
  return {
    elements: [list],
    show(value) {
      const pictures = [...ownPictures(), ...samples];
      if (`${pictures}` !== `${shown}`) list.replaceChildren(...(shown = pictures).map(item));
      shown.forEach(
        (picture, i) => (list.children[i]!.firstElementChild!.ariaCurrent = picture === value ? "true" : null),
      );
    },
  };
}

function menu(option: Option, { change }: Owner): Inputs {
  const select = create("select", { ariaLabel: option.name });
  select.addEventListener("change", () => change(select.value));
  return {
    elements: [select],
    show(value) {
      const choices = [...(option.default ? [] : [""]), ...builtInNames(option), ...ownPictures(), ...SAMPLES];
      if (choices.length !== select.length)
        select.replaceChildren(...choices.map((each) => create("option", { value: each }, nameOf(each) || "unset")));
      select.value = value;
    },
  };
}

export function pictureInputs(option: Option, editor: Editor, owner: Owner): Inputs {
  const isMain = option === mainPictureOf(editor.setup.effect);
  // Flames rise from a picture's outline, and only the logo has one.
  const samples = option.name === "mask" ? SAMPLES.filter((url) => sampleName(url) === "logo") : SAMPLES;
  const { elements, show } = isMain ? shelf(editor, samples, "Use", owner.change) : menu(option, owner);
  const picker = filePicker("Your own…", { accept: "image/*" }, (files) => usePictures(editor, files, option.name));
  return { elements: [...elements, ...picker], show };
}
