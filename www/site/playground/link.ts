// A setup as the part of a URL after the #. People keep these links, so what opens today must always open.

import { DEFAULT_SLIDES, EFFECTS, optionOf, sampleUrl, SLIDES, takesPicture } from "./effects.ts";
import { ownName } from "./own-pictures.ts";
import { sampleSlide, Setup } from "./setup.ts";
import { accept } from "./values.ts";

const MOST_SLIDES = 16;

/** `ignored` lists the settings that were unknown or bad, as the link wrote them. */
export function readLink(hash: string): { setup: Setup; ignored: string[] } {
  const settings = new URLSearchParams(hash.replace(/^#/, ""));
  const setup = new Setup(EFFECTS.find(({ name }) => name === settings.get("effect")) ?? EFFECTS[0]!);
  // The preset goes first, since the others are measured against it.
  const ordered = [...settings].toSorted(([a], [b]) => +(b === "preset") - +(a === "preset"));
  const ignored = ordered.filter(([name, value]) => !take(setup, name, value));
  return { setup, ignored: ignored.map(([name, value]) => (value ? `${name}=${value}` : name)) };
}

function take(setup: Setup, name: string, value: string): boolean {
  if (name === "effect") return value === setup.effect.name;
  if (name === "backdrop" && (value === "light" || value === "dark")) {
    setup.backdrop = value;
    return true;
  }
  if (name === "slides" && setup.effect.hasSlides) {
    const names = value.split(",");
    const isValid = names.length >= 2 && names.length <= MOST_SLIDES && names.every((each) => SLIDES.has(each));
    if (isValid) setup.slides = names.map(sampleSlide);
    return isValid;
  }
  const option = optionOf(setup.effect, name);
  const accepted = option && accept(option, value);
  if (accepted !== undefined) setup.set(name, accepted);
  return accepted !== undefined;
}

/** The visitor's own pictures are left out. */
export function writeLink(setup: Setup): string {
  const { effect, slides, backdrop } = setup;
  const shared = setup.markup().filter(([name, value]) => !(takesPicture(optionOf(effect, name)!) && ownName(value)));
  const settings = [["effect", effect.name], ...shared];

  const samples = slides.flatMap(({ url }) => [...SLIDES.keys()].filter((name) => sampleUrl(name) === url));
  if (samples.length >= 2 && `${samples}` !== `${DEFAULT_SLIDES}`) settings.push(["slides", `${samples}`]);
  if (backdrop !== "dark") settings.push(["backdrop", backdrop]);

  // Slashes, commas and bare booleans are safe here, and easier to read.
  const text = `${new URLSearchParams(settings)}`.replace(/%2F|%2C/g, decodeURIComponent).replace(/=(?=&|$)/g, "");
  return `#${text}`;
}
