// A Custom Elements Manifest, from which editors complete the tags and their attributes.

import { propertyName } from "../../www/lib/options/schema.ts";
import type { DescribedEffect } from "../describe.ts";
import { fullDoc, tagName, typeName, types } from "./wording.ts";

const SLIDE_EVENT = "CustomEvent<{ index: number }>";

const PATH = "dist/yuragi.js";
const className = (effect: DescribedEffect): string => `Yuragi${typeName(effect)}Element`;

function declaration(effect: DescribedEffect): object {
  const event = (name: string, type: string, description: string): object => ({
    name,
    type: { text: type },
    description,
  });
  const methods = effect.hasSlides ? ["capture", "next", "previous"] : ["capture"];
  return {
    kind: "class",
    customElement: true,
    name: className(effect),
    tagName: tagName(effect),
    description: effect.doc,
    attributes: effect.options.map((option) => ({
      name: option.name,
      fieldName: propertyName(option.name),
      description: fullDoc(option),
      type: { text: types(option).attribute },
      default: option.default || undefined,
    })),
    members: [
      ...effect.options.map((option) => ({
        kind: "field",
        name: propertyName(option.name),
        description: fullDoc(option),
        type: { text: types(option).get },
      })),
      { kind: "field", name: "ready", readonly: true, type: { text: "Promise<void>" } },
      { kind: "field", name: "pose", type: { text: "Pose" } },
      { kind: "field", name: "naturalLoop", readonly: true, type: { text: "number" } },
      ...methods.map((name) => ({ kind: "method", name })),
    ],
    events: [
      event("load", "Event", "The current options and pictures are drawn."),
      event("error", "ErrorEvent", "It cannot draw; the message names the cause and the fix."),
      ...(effect.hasSlides
        ? [
            event("changestart", SLIDE_EVENT, "A transition began."),
            event("change", SLIDE_EVENT, "A transition ended."),
          ]
        : []),
    ],
  };
}

export const manifest = (effects: DescribedEffect[]): object => ({
  schemaVersion: "2.1.0",
  modules: [
    {
      kind: "javascript-module",
      path: PATH,
      declarations: effects.map(declaration),
      exports: effects.map((effect) => ({
        kind: "custom-element-definition",
        name: tagName(effect),
        declaration: { name: className(effect), module: PATH },
      })),
    },
  ],
});
