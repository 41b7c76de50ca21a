// The export form: its fields, its progress, and the files at the end.

import type { Effect, Tag } from "../playground/effects.ts";
import { byId, create, messageOf } from "../shared/dom.ts";
import { checkLimits, describeLimits, FORMATS, LONGEST_SECONDS, type Format } from "./formats.ts";
import type { Request, Subject } from "./job.ts";

const form = byId<HTMLFormElement>("export");
const status = byId("export-status");
const progress = byId<HTMLProgressElement>("progress");
const [save, cancel] = [byId("save"), byId("cancel")];
const field = (name: keyof Request) => form.elements.namedItem(name) as HTMLInputElement;

const choices = Object.entries<Format>(FORMATS).map(([value, format]) => {
  const radio = create("input", { type: "radio", name: "format", value });
  return { format, radio, chip: create("label", {}, radio, format.label) };
});
const chosen = () => choices.find(({ radio }) => radio.checked);

let running: AbortController | undefined;

function showFields(): void {
  const { format } = chosen()!;
  const { longestSide, motion, hasBackdrop } = format;
  const used = { width: longestSide, height: longestSide, seconds: motion, fps: motion, isTransparent: hasBackdrop };
  for (const [name, isUsed] of Object.entries(used)) field(name as keyof Request).parentElement!.hidden = !isUsed;
  byId("limits").textContent = describeLimits(format);
}

function showBusy(isBusy: boolean): void {
  const hadFocus = document.activeElement === (isBusy ? save : cancel);
  [save.hidden, cancel.hidden, progress.hidden, progress.value] = [isBusy, !isBusy, !isBusy, 0];
  if (hadFocus) (isBusy ? cancel : save).focus();
}

function report(text: string, ...links: HTMLAnchorElement[]): void {
  for (const { href } of status.querySelectorAll("a")) URL.revokeObjectURL(href);
  status.replaceChildren(text, ...links);
}

/** The links stay, for a browser that lets only the first download through. */
function download(files: File[]): void {
  const links = files.map((file) => create("a", { href: URL.createObjectURL(file), download: file.name }, file.name));
  report("Saved", ...links);
  for (const link of links) link.click();
}

async function run(subject: Subject): Promise<void> {
  const { format } = chosen()!;
  const request = {
    width: field("width").valueAsNumber,
    height: field("height").valueAsNumber,
    seconds: field("seconds").valueAsNumber,
    fps: field("fps").valueAsNumber,
    isTransparent: field("isTransparent").checked,
  };
  const { signal } = (running = new AbortController());
  try {
    checkLimits(format, request);
    showBusy(true);
    report("Drawing…");
    const { encode } = await format.load().catch(() => {
      throw new Error("The encoder did not load. Check your connection and reload the page.");
    });
    const files = await encode({
      ...request,
      ...subject,
      name: subject.tag.localName,
      backdrop: getComputedStyle(byId("stage")).backgroundColor,
      signal,
      onProgress: (done) => (progress.value = done),
    });
    signal.throwIfAborted();
    download(files);
  } catch (error) {
    report(signal.aborted ? "Cancelled." : messageOf(error));
  } finally {
    running = undefined;
    showBusy(false);
  }
}

/** Until the visitor types a length, it is the shortest that loops at the preview's own speed. */
function followLength(): void {
  const seconds = field("seconds");
  const follow = ({ target }: Event): void => {
    const { loop, naturalLoop, speed } = target as Tag;
    const natural = (loop ?? naturalLoop) / Math.abs(speed);
    seconds.value =
      isFinite(natural) && natural ? `${Number(Math.min(natural, LONGEST_SECONDS).toFixed(1))}` : seconds.defaultValue;
  };
  const following = new AbortController();
  byId("stage").addEventListener("load", follow, { capture: true, signal: following.signal });
  seconds.addEventListener("input", () => following.abort());
}

/** Returns a function that offers the formats of an effect. */
export function connectExportForm(subject: () => Subject): (effect: Effect) => void {
  byId("formats").append(...choices.map(({ chip }) => chip));
  byId("formats").addEventListener("change", showFields);
  followLength();
  cancel.addEventListener("click", () => running?.abort());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!running) void run(subject());
  });
  return ({ name, size: [wide, high] }) => {
    for (const { format, chip } of choices) chip.hidden = (format.effect ?? name) !== name;
    if (chosen()?.chip.hidden ?? true) choices[0]!.radio.checked = true;
    field("height").value = `${2 * Math.round(((field("width").valueAsNumber || wide) * high) / wide / 2)}`;
    showFields();
  };
}
