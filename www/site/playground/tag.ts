// Keeps a tag in step with a setup.

import { create } from "../shared/dom.ts";
import type { Tag } from "./effects.ts";
import type { Setup } from "./setup.ts";
import { attributesOf, wordsOf } from "./snippet.ts";

export function createTag(setup: Setup): Tag {
  const tag = document.createElement(`yuragi-${setup.effect.name}`) as Tag;
  updateTag(tag, setup);
  return tag;
}

/** Touches only what differs: setting `time` or `yaw` again would rewind it. */
export function updateTag(tag: Tag, setup: Setup): void {
  const wanted = new Map(attributesOf(setup));
  for (const name of tag.getAttributeNames()) if (!wanted.has(name)) tag.removeAttribute(name);
  for (const [name, value] of wanted) if (tag.getAttribute(name) !== value) tag.setAttribute(name, value);

  if (!setup.effect.hasSlides && tag.textContent !== wordsOf(setup)) tag.textContent = wordsOf(setup);
  const shown = [...tag.children].map((image) => image.getAttribute("src"));
  if (`${shown}` !== `${setup.slides.map(({ url }) => url)}`)
    tag.replaceChildren(...setup.slides.map(({ url, alt }) => create("img", { src: url, alt })));
}
