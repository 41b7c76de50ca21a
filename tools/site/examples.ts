// The live examples in the docs.

import { builtEffects } from "./effects.ts";

const LANDSCAPES = ["lake-day", "lake-night", "coast-dusk", "dunes-dawn"];
const LOADER = /<(script|link)\b[^>]*"yuragi[\w.]+"[^>]*>(<\/script>)?/g;
const PICTURE = /"[\w/-]+\.(jpg|png|webp|avif|svg)"/g;
/** It would reach past its own frame, or needs a file that the site has nothing in place of. */
const UNFIT = /<(script|style|link|video)\b|\d+vh|\.glsl/;

/** A block of HTML as it runs, on the site's pictures; nothing if it cannot run within another page. */
export function liveExample(code: string, root: string): string {
  const markup = code.replace(LOADER, "");
  if (!markup.includes("<yuragi-") || UNFIT.test(markup)) return "";
  let count = 0;
  const sample = (_: string, extension: string): string =>
    `"${root}pictures/${extension === "svg" ? "flag" : LANDSCAPES[count++ % LANDSCAPES.length]}.svg"`;
  // Its links lead nowhere, and its headings are no part of the page's outline.
  const contained = markup.replace(/href="[^"]*"/g, 'href="#example"').replace(/<h\d/g, '$& role="none"');
  return `<div class="example">${contained.replace(PICTURE, sample)}</div>\n`;
}

/** Each preset of an effect, with a link to it in the playground. */
export function presetGallery(effect: string, root: string): string {
  const { hasSlides, presets, options } = builtEffects().find(({ name }) => name === effect)!;
  const slides = LANDSCAPES.slice(0, 2).map((name) => `<img src="${root}pictures/${name}.svg" alt="">`);
  const subject = options.find(({ kind }) => kind === "subject")?.name;
  const items = ["default", ...Object.keys(presets)].map((preset) => {
    const attributes = `preset="${preset}"${subject ? ` ${subject}="${root}pictures/flag.svg"` : ""}`;
    const tag = `<yuragi-${effect} ${attributes}>${hasSlides ? slides.join("") : ""}</yuragi-${effect}>`;
    const link = `effect=${effect}&amp;preset=${preset}${subject ? `&amp;${subject}=pictures/flag.svg` : ""}`;
    return `<li><a href="${root}playground.html#${link}">${tag}${preset}</a></li>`;
  });
  return `<ul class="gallery">${items.join("\n")}</ul>\n`;
}
