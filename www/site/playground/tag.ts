// Keeps a tag, and what is around and inside it, in step with a setup.

import { create } from "../shared/dom.ts";
import type { Tag } from "./effects.ts";
import { markupOf, styleText, type Markup } from "./markup.ts";
import { localUrl } from "./own-pictures.ts";
import type { Setup } from "./setup.ts";

/** Touches only what differs: setting `time` or `yaw` again would rewind it, and a new slide would flash. */
function follow(markup: Markup | string, node: Node | undefined, tag: Tag): Node {
  if (typeof markup === "string") return node instanceof Text && node.data === markup ? node : new Text(markup);
  const { name, attributes = {}, style, children = [] } = markup;
  const isSame = node instanceof HTMLElement && node.localName === name;
  const isReused = isSame && (name !== "img" || node.getAttribute("src") === attributes.src);
  const element = name === tag.localName ? tag : isReused ? node : document.createElement(name);

  for (const each of element.getAttributeNames())
    if (!(each in attributes) && each !== "style") element.removeAttribute(each);
  for (const [each, value] of Object.entries(attributes))
    if (element.getAttribute(each) !== value) element.setAttribute(each, value);
  element.style.cssText = styleText(style);
  fill(element, children, tag);
  return element;
}

function fill(parent: HTMLElement, children: (Markup | string)[], tag: Tag): void {
  const before = [...parent.childNodes];
  const after = children.map((child, i) => follow(child, before[i], tag));
  if (after.length !== before.length || after.some((node, i) => node !== before[i])) parent.replaceChildren(...after);
}

export function updateTag(frame: HTMLElement, tag: Tag, setup: Setup): void {
  fill(frame, [markupOf(setup, localUrl)], tag);
  // It is in step with the first of its kind on any page, however many came before it on this one.
  if (tag.pose.lead) tag.pose = { lead: 0 };
}

export function createTag(frame: HTMLElement, setup: Setup): Tag {
  const tag = document.createElement(`yuragi-${setup.effect.name}`) as Tag;
  updateTag(frame, tag, setup);
  if (Object.keys(setup.pose).length) tag.pose = setup.pose;
  return tag;
}

/** Runs `use` on a paused copy of the preview that nobody sees, so that the visitor can go on tuning meanwhile. */
export async function withTwin<Result>(
  setup: Setup,
  preview: Tag,
  use: (twin: Tag) => Promise<Result>,
): Promise<Result> {
  const frame = create("div", { className: "twin", inert: true });
  frame.style.width = `${preview.clientWidth}px`;
  const twin = createTag(frame, setup.with({ paused: "true" }));
  twin.pose = { ...preview.pose, stir: [] };
  document.body.append(frame);
  try {
    return await use(twin);
  } finally {
    frame.remove();
  }
}
