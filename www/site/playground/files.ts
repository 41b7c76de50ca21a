// What becomes of the files that the visitor picks, drops or pastes.

import { isUrl } from "../../lib/parts/shader/source.ts";
import { byId, messageOf } from "../shared/dom.ts";
import { textOf } from "../shared/files.ts";
import type { Editor } from "./editor.ts";
import { mainPictureOf, takesPicture } from "./effects.ts";
import { notify } from "./notice.ts";
import { addPictures, forgetPicture } from "./own-pictures.ts";
import { MOST_SLIDES, Setup, slideOf } from "./setup.ts";

const LARGEST_SHADER_KB = 400;

export const isShaderFile = ({ name, type }: File): boolean =>
  /\.(glsl|frag|fs|fsh|shader|txt)$/i.test(name) || type === "text/plain";

export async function useShaderFile(editor: Editor, file: File): Promise<void> {
  if (file.size > 1000 * LARGEST_SHADER_KB)
    return notify(`“${file.name}” is over a shader's limit of ${LARGEST_SHADER_KB} KB.`);
  // With one kind of line end, as HTML and a text box have.
  const source = (await textOf(file).catch(() => "")).replace(/\r\n?/g, "\n");
  if (isUrl(source)) return notify(`“${file.name}” holds no shader. It has to define vec4 transition(vec2 uv).`);
  notify();
  editor.set("shader", source);
  if (!editor.tag.isConnected) return;
  const fold = byId<HTMLDetailsElement>("fold-shader");
  fold.open = true;
  fold.scrollIntoView({ block: "nearest" });
}

export function addSlides(editor: Editor, pictures: string[], kept = editor.setup.slides): void {
  if (kept.length + pictures.length > MOST_SLIDES)
    return notify(`A slideshow here has up to ${MOST_SLIDES} slides. Remove some, or add fewer.`);
  editor.edit((setup) => (setup.slides = [...kept, ...pictures.map(slideOf)]), true);
}

/** Uses the files for the option `name`, or else as the effect's main pictures. */
export async function usePictures(
  editor: Editor,
  files: File[],
  name = mainPictureOf(editor.setup.effect)?.name,
): Promise<void> {
  notify();
  try {
    const pictures = await addPictures(files);
    if (name) return editor.set(name, pictures[0]!);
    // The two that it starts with are only there until the visitor has brought some.
    addSlides(editor, pictures, editor.setup.hasFirstSlides ? [] : editor.setup.slides);
  } catch (error) {
    notify(messageOf(error));
  }
}

/** Takes one of the visitor's pictures out of the setup, and out of the browser. */
export function removePicture(editor: Editor, picture: string): void {
  forgetPicture(picture).catch((error) => notify(messageOf(error)));
  editor.edit((setup) => {
    for (const { name } of setup.effect.options.filter(takesPicture))
      if (setup.get(name) === picture) setup.set(name, "");
    const others = setup.slides.filter((slide) => slide.picture !== picture);
    setup.slides = others.length ? others : new Setup(setup.effect).slides;
  });
}
