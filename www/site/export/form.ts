// The export form: its fields, its progress, and the files at the end.

import { unlessAborted } from "../../lib/tasks.ts";
import { BACKDROPS } from "../playground/backdrops.ts";
import { Choice } from "../playground/choice.ts";
import type { Editor } from "../playground/editor.ts";
import type { Effect } from "../playground/effects.ts";
import { withFileNames } from "../playground/own-pictures.ts";
import type { Setup } from "../playground/setup.ts";
import { rounded } from "../playground/values.ts";
import { byId, messageOf } from "../shared/dom.ts";
import { report } from "../shared/files.ts";
import { describeLimits, FORMATS, LONGEST_SECONDS, problemWith, type Format } from "./formats.ts";
import { frameCount, type Request } from "./job.ts";
import { tourSeconds } from "./tour.ts";

/** Tried in turn, until the frames fit the format's limits. */
const FRAME_RATES = [25, 20, 15, 12, 10, 8, 5];
/** The least that `loop` takes. */
const SHORTEST_LOOP = 0.1;

const form = byId<HTMLFormElement>("export");
const status = byId("export-status");
const progress = byId<HTMLProgressElement>("progress");
const [save, cancel] = [byId("save"), byId("cancel")];
const formats = new Choice(byId("formats"), "format", FORMATS);
const field = (name: "seconds" | "fps" | "isTransparent") => form.elements.namedItem(name) as HTMLInputElement;

const speedOf = (setup: Setup): number => Math.abs(Number(setup.get("speed"))) || 1;

const requestFor = ({ size: [width, height] }: Setup): Request => ({
  width,
  height,
  seconds: field("seconds").valueAsNumber,
  fps: field("fps").valueAsNumber,
  isTransparent: field("isTransparent").checked,
});

/** What a file cannot hold of this setup. */
function caveatOf(setup: Setup, { motion }: Format): string {
  if (setup.fuel === "burn")
    return "A file cannot hold the page's own text, so it has the headline as letters of fire.";
  if (motion && setup.slides.length === 1) return "One picture moves only under the pointer. Add another for a loop.";
  return setup.slides.some(({ caption }) => caption) || setup.isOn("controls")
    ? "A file has no captions or buttons."
    : "";
}

function showBusy(isBusy: boolean): void {
  if (document.activeElement === cancel) save.focus();
  save.ariaDisabled = isBusy ? "true" : null;
  [byId("running").hidden, progress.value] = [!isBusy, 0];
}

export class Exports {
  readonly #editor: () => Editor;
  /** The fields that the visitor has typed in. The others follow the effect. */
  readonly #typed = new Set<EventTarget | null>();
  #running?: AbortController;

  constructor(editor: () => Editor, changed: () => void) {
    this.#editor = editor;
    form.addEventListener("input", ({ target }) => {
      this.#typed.add(target);
      changed();
    });
    // It knows its natural length once it has loaded.
    byId("stage").addEventListener("load", () => this.#suggest(editor().setup) && changed(), true);
    cancel.addEventListener("click", () => this.#running?.abort());
    save.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#running) void this.#run();
    });
  }

  offer(effect: Effect): void {
    formats.offer(effect);
  }

  /** The setup as a file of the chosen format will have it. */
  adapt(tuned: Setup): Setup {
    const letters = { burn: "", text: tuned.words };
    const setup = tuned.with({
      ...(tuned.fuel === "burn" && letters),
      ...(tuned.isOn("controls") && { controls: "", trigger: "swipe" }),
    });
    for (const slide of setup.slides) slide.caption = "";
    const request = requestFor(setup);
    const seconds = frameCount(request) / request.fps;
    if (formats.chosen.motion && !setup.effect.hasSlides && seconds <= LONGEST_SECONDS)
      setup.set("loop", `${Math.max(SHORTEST_LOOP, seconds * speedOf(setup))}`);
    return setup;
  }

  show(setup: Setup): void {
    const format = formats.chosen;
    this.#suggest(setup);
    field("seconds").parentElement!.hidden = field("fps").parentElement!.hidden = !format.motion;
    field("isTransparent").parentElement!.hidden = !format.hasBackdrop;
    byId("limits").textContent = `${describeLimits(format)} ${caveatOf(setup, format)}`;
  }

  /** Fills in the shortest loop at the preview's own speed, and a rate that fits. Returns whether the length changed. */
  #suggest(setup: Setup): boolean {
    const [seconds, fps] = [field("seconds"), field("fps")];
    const before = seconds.value;
    const loop = Number(setup.get("loop")) || this.#editor().tag.naturalLoop;
    const natural = setup.effect.hasSlides ? tourSeconds(setup) : loop / speedOf(setup);
    if (natural && !this.#typed.has(seconds)) seconds.value = `${rounded(Math.min(natural, LONGEST_SECONDS), 1)}`;
    const fits = (rate: number): boolean => !problemWith(formats.chosen, { ...requestFor(setup), fps: rate });
    if (!this.#typed.has(fps)) fps.value = `${FRAME_RATES.find(fits) ?? FRAME_RATES[0]}`;
    return seconds.value !== before;
  }

  async #run(): Promise<void> {
    const [format, editor] = [formats.chosen, this.#editor()];
    const setup = this.adapt(editor.setup);
    const request = requestFor(setup);
    const problem = problemWith(format, request);
    if (problem) return report(status, problem);
    const { signal } = (this.#running = new AbortController());
    try {
      showBusy(true);
      report(status, "Drawing…");
      const loading = format.load().catch(() => {
        throw new Error("The encoder did not load. Check your connection and reload the page.");
      });
      const { encode } = await unlessAborted(loading, signal);
      const { tag } = editor;
      const backdrop = BACKDROPS[setup.backdrop]!.ground;
      const onProgress = (done: number): void => void (signal.aborted || (progress.value = done));
      const job = { ...request, setup, tag, name: tag.localName, backdrop, signal, onProgress };
      report(status, "Saved", await unlessAborted(encode(job), signal));
    } catch (error) {
      report(status, signal.aborted ? "Cancelled." : withFileNames(messageOf(error)));
    } finally {
      this.#running = undefined;
      showBusy(false);
    }
  }
}
