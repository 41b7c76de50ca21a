// The code to copy, for each place that it can go.

import { propertyName } from "../../../lib/options/schema.ts";
import { markupOf, type Locate, type Markup } from "../markup.ts";
import type { Setup } from "../setup.ts";
import { htmlAttribute, literal, print, type Syntax } from "./print.ts";
import { asInScene, threeCode } from "./three.ts";

export interface Dialect {
  label: string;
  /** The one effect that has it; otherwise all do. */
  effect?: string;
  /** Whether it takes the npm package, and finds pictures at the top of the site. */
  isBundled: boolean;
  /** The setup as this code can draw it. */
  adapt?(setup: Setup): Setup;
  write(setup: Setup, locate: Locate): string;
}

const JSX: Syntax = {
  // JSX would join the lines of a plain string.
  attribute: (name, value) => (value.includes("\n") ? `${name}={${literal(value)}}` : htmlAttribute(name, value)),
  style: (style) =>
    `style={${literal(Object.fromEntries(Object.entries(style).map(([name, value]) => [propertyName(name), value])))}}`,
  pose: "ref={place}",
};
const VUE: Syntax = {
  // Vue then needs no configuration to take it for an element.
  brackets: (name) => (name.includes("-") ? [`component is="${name}"`, "component"] : [name, name]),
  pose: ':pose="pose"',
};

const hasPose = ({ pose }: Setup): boolean => Object.keys(pose).length > 0;
const importOf = ({ effect }: Setup): string => `import "yuragi/${effect.name}";`;

/** Without the script that defines the tag. */
export function htmlOf(setup: Setup, locate: Locate): string {
  const markup: Markup = markupOf(setup, locate);
  const tag = `document.currentScript.previousElementSibling${markup.pose ? "" : ".firstElementChild"}`;
  return print(markup) + (hasPose(setup) ? `\n<script>${tag}.pose = ${literal(setup.pose)};</script>` : "");
}

export const DIALECTS: Record<string, Dialect> = {
  html: {
    label: "HTML",
    isBundled: false,
    write: (setup, locate) => `<script type="module" src="yuragi.js"></script>\n${htmlOf(setup, locate)}`,
  },
  react: {
    label: "React",
    isBundled: true,
    write: (setup, locate) => `"use client";
${importOf(setup)}
${hasPose(setup) ? `\nconst place = (tag) => void (tag && (tag.pose = ${literal(setup.pose)}));\n` : ""}
export default function ${propertyName(`-${setup.effect.name}`)}() {
  return (
    ${print(markupOf(setup, locate), JSX, "    ")}
  );
}`,
  },
  vue: {
    label: "Vue",
    isBundled: true,
    write: (setup, locate) => `<script setup>
${importOf(setup)}${hasPose(setup) ? `\n\nconst pose = ${literal(setup.pose)};` : ""}
</script>

<template>
  ${print(markupOf(setup, locate), VUE, "  ")}
</template>`,
  },
  three: { label: "three.js", effect: "flame", isBundled: true, adapt: asInScene, write: threeCode },
};
