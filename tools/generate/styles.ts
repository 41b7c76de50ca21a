// The host's stylesheets as strings, and the page's optional one.

import { transformSync } from "esbuild";
import type { DescribedEffect } from "../describe.ts";
import { read } from "../shell.ts";
import { tagName } from "./wording.ts";

const anyOf = (effects: DescribedEffect[]): string => `:where(${effects.map(tagName).join(",")})`;
const withKind = (effects: DescribedEffect[], kind: string): DescribedEffect[] =>
  effects.filter(({ options }) => options.some((option) => option.kind === kind));

const HOLDER = ":is(img, video, :has(img, video))";

/** A file in `www/lib/tag`, minified. Its capitalised selectors stand for the tags that they apply to. */
function sheet(name: string, effects: DescribedEffect[], more = ""): string {
  const css = read(`www/lib/tag/${name}.css`)
    // A slide's first picture and what is around that, as against a logo in its caption.
    .replaceAll("LEADING", `:where(${HOLDER}:not(SLIDE ${HOLDER} ~ *, SLIDE ${HOLDER} ~ * *))`)
    .replaceAll(/SLIDE\b/g, "WRAPPING_TAGS > :where(:has(img, video))")
    .replaceAll("WRAPPING_TAGS", "SLIDE_TAGS:where(:not(:has(> img, > picture, > video)))")
    .replaceAll("ALL_TAGS", `${anyOf(effects)}:where(:not([burn]), [burn="false"])`)
    .replaceAll("SLIDE_TAGS", anyOf(effects.filter(({ hasSlides }) => hasSlides)))
    .replaceAll(
      "PICTURE_TAGS",
      anyOf([...effects.filter(({ hasSlides }) => hasSlides), ...withKind(effects, "subject")]),
    );
  return transformSync(css + more, { loader: "css", minify: true }).code.trim();
}

/** A sheet that none of these effects uses is empty. `all` are the effects of every build, which can share a page. */
export function hostStyles(effects: DescribedEffect[], all: DescribedEffect[]): string {
  const hasSlides = effects.some((effect) => effect.hasSlides);
  const burns = withKind(effects, "lettering").length > 0;
  const used = {
    shadow: true,
    slides: hasSlides,
    pictures: hasSlides || withKind(effects, "subject").length > 0,
    wrapped: hasSlides,
    text: burns,
    burn: burns,
  };
  return Object.entries(used)
    .map(
      ([name, isUsed]) =>
        `export const ${name.toUpperCase()}_CSS: string = ${JSON.stringify(isUsed ? sheet(name, all) : "")};\n`,
    )
    .join("");
}

/** In a module of its own, so that it is fetched with the buttons. */
export const buttonStyles = (): string =>
  `export const BUTTONS_CSS: string = ${JSON.stringify(sheet("buttons", []))};\n`;

export function pageStyles(effects: DescribedEffect[]): string {
  const sizes = effects.map((effect) => {
    const [width, height] = effect.size;
    return `${tagName(effect)}:not(:defined) { --yuragi-width: ${width}px; --yuragi-ratio: ${width}/${height} }`;
  });
  return `${sheet("undefined", effects, sizes.join(""))}${sheet("pictures", effects)}${sheet("wrapped", effects)}\n`;
}
