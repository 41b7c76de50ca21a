// The host's stylesheets as strings, and the page's optional one.

import { transformSync } from "esbuild";
import type { DescribedEffect } from "../describe.ts";
import { read } from "../shell.ts";
import { tagName } from "./wording.ts";

const anyOf = (effects: DescribedEffect[]): string => `:where(${effects.map(tagName).join(",")})`;
const withKind = (effects: DescribedEffect[], kind: string): DescribedEffect[] =>
  effects.filter(({ options }) => options.some((option) => option.kind === kind));

/** A file in `www/lib/tag`, minified. Its capitalised selectors stand for the tags that they apply to. */
function sheet(name: string, effects: DescribedEffect[], more = ""): string {
  const css = read(`www/lib/tag/${name}.css`)
    .replaceAll("ALL_TAGS", anyOf(effects))
    .replaceAll("SLIDE_TAGS", anyOf(effects.filter(({ hasSlides }) => hasSlides)))
    .replaceAll(
      "PICTURE_TAGS",
      anyOf([...effects.filter(({ hasSlides }) => hasSlides), ...withKind(effects, "subject")]),
    );
  return transformSync(css + more, { loader: "css", minify: true }).code.trim();
}

export const hostStyles = (effects: DescribedEffect[]): string => `
export const SHADOW_CSS = ${JSON.stringify(sheet("shadow", effects))};
export const PICTURES_CSS = ${JSON.stringify(sheet("pictures", effects))};
`;

export function pageStyles(effects: DescribedEffect[]): string {
  const sizes = effects.map((effect) => {
    const [width, height] = effect.size;
    return `${tagName(effect)}:not(:defined) { --yuragi-width: ${width}px; --yuragi-ratio: ${width}/${height} }`;
  });
  return `${sheet("undefined", effects, sizes.join(""))}${sheet("pictures", effects)}\n`;
}
