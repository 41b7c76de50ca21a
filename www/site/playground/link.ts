// A setup as the part of a URL after the #. People keep these links, so what opens today must always open.

import { BACKDROPS } from "./backdrops.ts";
import { builtInNames, EFFECTS, optionOf, takesPicture, type Effect, type Option } from "./effects.ts";
import { isOwn, ownPicture } from "./own-pictures.ts";
import { LANDSCAPES, sampleName, SAMPLES, sampleUrl, SLIDES } from "./samples.ts";
import { DEFAULT_WORDS, MOST_SLIDES, Setup, slideOf } from "./setup.ts";
import { readValue, SIDE, WORDS } from "./values.ts";

/** Who a link is for. Only this browser's own history has the visitor's pictures and shader. */
export type Audience = "anyone" | "this browser";

/** Takes a setting into the setup, and returns what was wrong with it. */
type Reader = (setup: Setup, text: string, audience: Audience) => string | undefined;

const PRIVATE_OPTIONS = ["shader", "uniforms"];
const MOST_PHASES = 8;
const LONGEST_QUOTE = 48;
const GONE = "it is no longer in this browser";

const quoted = (text: string): string => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
const isKept = (picture: string, audience: Audience): boolean => audience !== "anyone" && !!ownPicture(picture);

/** The settings that are not attributes. */
const READERS: Record<string, Reader> = {
  effect: () => undefined,
  backdrop(setup, text) {
    const { value, problem } = readValue(
      { name: "backdrop", kind: "choice", names: Object.keys(BACKDROPS), default: "" },
      text,
    );
    setup.backdrop = value || "dark";
    return problem;
  },
  box(setup, text) {
    const [width, height, ...more] = text.split(/[x×, ]+/i).map((side) => readValue(SIDE, side));
    if (!width?.value || !height?.value || more.length) return "expected a width and a height, such as 600x400";
    setup.box = [Number(width.value), Number(height.value)];
    return width.problem ?? height.problem;
  },
  magnify(setup, text) {
    const { value, problem } = readValue(
      { name: "magnify", kind: "number", unit: "plain", min: 0.37, max: 4, default: "1" },
      text,
    );
    if (value) setup.pose.zoom = Number(value);
    return problem;
  },
  phases(setup, text) {
    const phases = text.split(",").map(Number);
    if (phases.length > MOST_PHASES || !phases.every((turns) => turns >= 0 && turns <= 1))
      return "expected a few numbers from 0 to 1";
    setup.pose.phases = phases;
  },
  words(setup, text) {
    const { value, problem } = readValue(WORDS, text);
    setup.words = value || DEFAULT_WORDS;
    return problem;
  },
  slides(setup, text, audience) {
    const names = text.split(",").map((name) => name.trim().replaceAll("/", ","));
    if (!setup.effect.hasSlides) return "only the distortion has slides";
    if (names.length > MOST_SLIDES) return `expected at most ${MOST_SLIDES} slides`;
    const known = names.filter((name) => SLIDES.has(name) || isKept(name, audience));
    if (known.length) setup.slides = known.map((name) => slideOf(isOwn(name) ? name : sampleUrl(name)));
    if (known.length < names.length)
      return audience === "anyone" ? `expected some of ${[...SLIDES.keys()].join(", ")}` : GONE;
  },
};

function readSetting(setup: Setup, name: string, text: string, audience: Audience): string | undefined {
  if (Object.hasOwn(READERS, name)) return READERS[name]!(setup, text, audience);
  const slide = setup.slides[Number(/^caption-(\d+)$/.exec(name)?.[1]) - 1];
  if (slide) {
    const { value = "", problem } = readValue(WORDS, text);
    slide.caption = value;
    return problem;
  }
  const option = optionOf(setup.effect, name);
  return option ? readOption(setup, option, text, audience) : `the ${setup.effect.name} has no such setting`;
}

function readOption(setup: Setup, option: Option, text: string, audience: Audience): string | undefined {
  const isShared = audience === "anyone";
  if (PRIVATE_OPTIONS.includes(option.name))
    return isShared ? "a link cannot carry a shader; paste or drop it here" : void setup.set(option.name, text);
  const { value, problem } = readValue(option, text);
  if (value === undefined) return problem;
  // Only the site's own pictures, so that a link cannot make its visitor fetch anything else.
  const isKnown = ["", ...builtInNames(option), ...SAMPLES].includes(value) || isKept(value, audience);
  if (takesPicture(option) && !isKnown) return isShared ? "a link can name only this site's pictures" : GONE;
  setup.set(option.name, value);
  return problem;
}

/** The one that the link names, or else the one that has the most of its settings. */
function effectOf(settings: URLSearchParams): Effect {
  const named = settings.get("effect")?.trim().toLowerCase();
  const fit = (effect: Effect): number =>
    [...settings].filter(([name, text]) => !readSetting(new Setup(effect), name, text, "anyone")).length;
  return EFFECTS.find(({ name }) => name === named) ?? EFFECTS.toSorted((a, b) => fit(b) - fit(a))[0]!;
}

/** `problems` says what could not be taken as the link wrote it, and why. */
export function readLink(hash: string, audience: Audience = "anyone"): { setup: Setup; problems: string[] } {
  const settings = new URLSearchParams(hash.replace(/^#/, ""));
  const setup = new Setup(effectOf(settings));
  // Options are measured against the preset, and captions go with the slides.
  const isFirst = ([name]: string[]): number => +(name === "preset" || name === "slides");
  const problems = [...settings]
    .toSorted((a, b) => isFirst(b) - isFirst(a))
    .flatMap(([name, text]) => {
      const problem = readSetting(setup, name, text, audience);
      return problem ? `${quoted(text ? `${name}=${text}` : name)}: ${problem}` : [];
    });
  const named = settings.get("effect");
  if (named !== null && named.trim().toLowerCase() !== setup.effect.name)
    problems.unshift(`no effect is called ${quoted(named)}, so this is the ${setup.effect.name}`);
  return { setup, problems };
}

export function writeLink(setup: Setup, audience: Audience = "anyone"): string {
  const { effect, words, backdrop, box, pose } = setup;
  const isShared = audience === "anyone";
  const isPrivate = ([name, value]: [string, string]): boolean =>
    PRIVATE_OPTIONS.includes(name) || (takesPicture(optionOf(effect, name)!) && isOwn(value));
  const slides = setup.slides.filter(({ picture }) => !isShared || !isOwn(picture));
  const pictures = slides.map(({ picture }) => picture);
  // No file's name has a slash, so one can stand for a comma.
  const names = pictures.map((picture) => (isOwn(picture) ? picture.replaceAll(",", "/") : sampleName(picture)));
  const more = {
    slides: `${pictures}` !== `${LANDSCAPES.slice(0, 2)}` && `${names}`,
    ...Object.fromEntries(slides.map(({ caption }, i) => [`caption-${i + 1}`, caption])),
    words: words !== DEFAULT_WORDS && words,
    magnify: pose.zoom,
    phases: pose.phases,
    box: box?.join("x"),
    backdrop: backdrop !== "dark" && backdrop,
  };
  const settings = [
    ["effect", effect.name],
    ...setup.markup().filter((setting) => !(isShared && isPrivate(setting))),
    ...Object.entries(more).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  ];
  // Slashes, commas and bare booleans are safe here, and easier to read.
  const text = `${new URLSearchParams(settings)}`.replace(/%2F|%2C/g, decodeURIComponent).replace(/=(?=&|$)/g, "");
  return `#${text}`;
}
