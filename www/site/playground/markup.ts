// The elements that a setup stands for. The preview, each kind of code and the downloaded page are all made of these.

import { context2d } from "../shared/canvas.ts";
import { optionOf, takesPicture } from "./effects.ts";
import { ownPicture } from "./own-pictures.ts";
import { sampleName, SLIDES } from "./samples.ts";
import type { Setup, Slide } from "./setup.ts";

export interface Markup {
  name: string;
  /** An empty value leaves the name bare. */
  attributes?: Record<string, string>;
  style?: Record<string, string>;
  children?: (Markup | string)[];
  /** The tag's, where attributes do not say all. */
  pose?: Setup["pose"];
}

/** Gives the URL of a picture, for wherever the markup is going. */
export type Locate = (picture: string) => string;

const HEADLINE = { margin: "1.2em 0 0.4em", font: "800 clamp(36px, 7vw, 88px)/1.05 system-ui", "text-align": "center" };
const CAPTION = {
  position: "absolute",
  inset: "auto 0 0",
  padding: "2em 1em 0.8em",
  background: "linear-gradient(#0000, #000a)",
  color: "white",
  font: "600 20px system-ui",
};

const ruler = Object.assign(context2d(1, 1), { font: "800 100px system-ui" });

/** Letters that just fill the box, with the room that `text` leaves around them, so that any size looks alike. */
function lettering(setup: Setup): Record<string, string> {
  const [width, height] = setup.size;
  const ems = [ruler.measureText(setup.get("text")).width / 100 + 1, 2.4] as const;
  return { "min-height": "0", font: `800 ${Math.ceil(Math.min(width / ems[0], height / ems[1]))}px system-ui` };
}

const altOf = (picture: string): string =>
  ownPicture(picture)?.name.replace(/\.\w+$/, "") ?? SLIDES.get(sampleName(picture)) ?? sampleName(picture);

function slidesOf(slides: Slide[], locate: Locate): Markup[] {
  const areWrapped = slides.some(({ caption }) => caption);
  return slides.map(({ picture, caption }) => {
    const image = { name: "img", attributes: { src: locate(picture), alt: altOf(picture) } };
    const words = caption ? [{ name: "figcaption", style: CAPTION, children: [caption] }] : [];
    return areWrapped ? { name: "figure", children: [image, ...words] } : image;
  });
}

export function markupOf(setup: Setup, locate: Locate): Markup {
  const { effect, fuel, size, pose } = setup;
  const attributes = setup
    .markup()
    .map(([name, value]) => [name, takesPicture(optionOf(effect, name)!) ? locate(value) : value]);
  // Without a time, each tag on a page would stop at another.
  if (setup.isStopped && !setup.attributes.has("time")) attributes.push(["time", "0"]);
  const tag = {
    name: `yuragi-${effect.name}`,
    attributes: Object.fromEntries(attributes),
    pose: Object.keys(pose).length ? pose : undefined,
  };
  if (fuel === "burn") return { name: "h1", style: HEADLINE, children: [{ ...tag, children: [setup.words] }] };
  const style = { width: `${size[0]}px`, "aspect-ratio": size.join(" / "), ...(fuel === "text" && lettering(setup)) };
  return { ...tag, style, children: slidesOf(setup.slides, locate) };
}

export const styleText = (style: Markup["style"] = {}): string =>
  Object.entries(style)
    .map((declaration) => declaration.join(": "))
    .join("; ");
