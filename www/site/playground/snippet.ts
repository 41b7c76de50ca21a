import { optionOf, takesPicture } from "./effects.ts";
import { ownName } from "./own-pictures.ts";
import type { Setup } from "./setup.ts";

const ESCAPES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
/** Burning text takes its font from CSS, so the snippet has to bring the one that the preview uses. */
const LETTERING_STYLE = "font: 800 120px system-ui";

const quote = (text: string): string => `"${text.replace(/[&"<>]/g, (letter) => ESCAPES[letter]!)}"`;

/** One of the visitor's pictures is taken to lie beside their page. */
function publicUrl(url: string): string {
  const name = ownName(url);
  return name ? encodeURIComponent(name) : url;
}

/** What the tag holds for `burn` to set alight. */
export const wordsOf = (setup: Setup): string => (setup.get("burn") === "true" ? "Hot stuff" : "");

/** The attributes of the tag, in the preview and in the snippet alike. */
export function attributesOf(setup: Setup): [name: string, value: string][] {
  return setup.get("text") || wordsOf(setup) ? [...setup.markup(), ["style", LETTERING_STYLE]] : setup.markup();
}

export function snippetOf(setup: Setup): string {
  const tag = `yuragi-${setup.effect.name}`;
  const attributes = attributesOf(setup).map(([name, value]) => {
    const option = optionOf(setup.effect, name);
    return value ? ` ${name}=${quote(option && takesPicture(option) ? publicUrl(value) : value)}` : ` ${name}`;
  });
  const images = setup.slides.map(({ url, alt }) => `\n  <img src=${quote(publicUrl(url))} alt=${quote(alt)}>`);
  const children = images.length ? `${images.join("")}\n` : wordsOf(setup);
  return `<script type="module" src="yuragi.js"></script>\n<${tag}${attributes.join("")}>${children}</${tag}>`;
}

export function snippetHint(setup: Setup): string {
  const pictures = setup.effect.options.filter(takesPicture).map(({ name }) => setup.get(name));
  const urls = [...pictures, ...setup.slides.map(({ url }) => url)];
  return urls.some(ownName)
    ? "Put your pictures beside the page. They stay in this browser, so a link leaves them out."
    : "Only what you changed. Put yuragi.js, yuragi.wasm and any pictures beside the page, and size the tag with CSS.";
}
