// The TypeScript types of each effect's options, element and handle, and of its tag in React.

import { propertyName } from "../../www/lib/options/schema.ts";
import type { DescribedEffect, DescribedOption } from "../describe.ts";
import { guestFlame } from "./guest.ts";
import { fullDoc, tagName, typeName, types } from "./wording.ts";

const members = (effect: DescribedEffect, member: (option: DescribedOption, property: string) => string): string =>
  effect.options
    .map((option) => `  /** ${fullDoc(option)} */\n  ${member(option, propertyName(option.name))};`)
    .join("\n");

const optional = (option: DescribedOption, property: string): string => `${property}?: ${types(option).set}`;
const accessors = (option: DescribedOption, property: string): string =>
  `get ${property}(): ${types(option).get};\n  set ${property}(value: ${types(option).set})`;

const guestTypes = (flame: DescribedEffect): string => `
/** A flame in another program's scene. */
export interface GuestFlameOptions {
${members(flame, optional)}
}

export interface GuestFlameProperties {
${members(flame, accessors)}
}
`;

function effectTypes(effect: DescribedEffect): string {
  const name = typeName(effect);
  const slides = (type: string): string => (effect.hasSlides ? `, ${type}` : "");
  return `
/** ${effect.doc} */
export interface ${name}Options ${effect.hasSlides ? "extends Partial<SlideImages> " : ""}{
${members(effect, optional)}
}

export interface ${name}Properties {
${members(effect, accessors)}
}

/** \`<${tagName(effect)}>\`. ${effect.doc} */
export interface Yuragi${name}Element extends ${effect.hasSlides ? "SlideshowElement" : "HTMLElement"}, Running, ${name}Properties {}

export interface ${name}Handle extends Mounted, ${name}Properties${slides("SlideControls, SlideImages")} {}
`;
}

export function libraryTypes(effects: DescribedEffect[]): string {
  const map = (key: (effect: DescribedEffect) => string, type: (name: string) => string): string =>
    effects.map((effect) => `  "${key(effect)}": ${type(typeName(effect))};`).join("\n");
  return `import type { Mounted, Running, SlideControls, SlideImages, SlideshowElement } from "../interfaces.ts";
${effects.map(effectTypes).join("")}
${guestTypes(guestFlame(effects))}
export interface MountOptions {
${map(
  ({ name }) => name,
  (name) => `${name}Options`,
)}
}

export interface Handles {
${map(
  ({ name }) => name,
  (name) => `${name}Handle`,
)}
}

export type EffectName = keyof Handles;

declare global {
interface HTMLElementTagNameMap {
${map(tagName, (name) => `Yuragi${name}Element`)}
}
}
`;
}

export function reactTypes(effects: DescribedEffect[]): string {
  const attributes = (effect: DescribedEffect): string => `
export interface ${typeName(effect)}Attributes {
${members(effect, (option) => `"${option.name}"?: ${types(option).attribute} | undefined`)}
  ${effect.hasSlides ? "/** A transition ended. */\n  onchange?: (event: Yuragi.SlideChangeEvent) => void;\n  /** A transition began. */\n  onchangestart?: (event: Yuragi.SlideChangeEvent) => void;" : ""}
}`;
  const entry = (effect: DescribedEffect): string =>
    `      /** ${effect.doc} */\n      "${tagName(effect)}": Tag<Yuragi.Yuragi${typeName(effect)}Element, ${typeName(effect)}Attributes>;`;
  return `import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type * as Yuragi from "../index.js";

export * from "../index.js";

type Tag<Element, Attributes> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Attributes> &
  Attributes & { class?: string; onload?: (event: Event) => void; onerror?: (event: ErrorEvent) => void };
${effects.map(attributes).join("\n")}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
${effects.map(entry).join("\n")}
    }
  }
}
`;
}
