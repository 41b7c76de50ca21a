// One effect being tuned: its setup, its live tag, and the edits that can be made to them.

import { watchCamera, wrapDegrees } from "../shared/camera.ts";
import { messageOf } from "../shared/dom.ts";
import { optionOf, type Tag } from "./effects.ts";
import { notify } from "./notice.ts";
import { openPictures, ownName } from "./own-pictures.ts";
import type { Setup, Slide } from "./setup.ts";
import { createTag, updateTag } from "./tag.ts";

const rounded = (value: number, digits: number): string => `${Number(value.toFixed(digits))}`;

export class Editor {
  readonly setup: Setup;
  readonly tag: Tag;
  readonly #changed: () => void;

  constructor(setup: Setup, changed: () => void) {
    this.setup = setup;
    this.tag = createTag(setup);
    this.#changed = changed;
    this.tag.addEventListener("error", () => this.tag.ready.catch((error) => notify(messageOf(error))));
    if (optionOf(setup.effect, "yaw")) watchCamera(this.tag, { rest: () => this.keepCamera() });
  }

  set(name: string, value: string): void {
    const { setup, tag } = this;
    const { pose } = tag;
    const isClockSwitch = name === "paused" && !setup.effect.hasSlides;
    setup.set(name, value);
    // The time belongs in the code and the link only while it picks a still frame.
    if (isClockSwitch) setup.set("time", value === "true" ? rounded(pose.time, 2) : "");
    this.#apply();
    if (isClockSwitch) tag.pose = pose;
  }

  setSlides(slides: Slide[]): void {
    this.setup.slides = slides;
    this.#apply();
  }

  /** Writes a dragged camera into the setup. */
  keepCamera(): void {
    const { setup, tag } = this;
    for (const name of ["yaw", "pitch"] as const) {
      const hasMoved = optionOf(setup.effect, name) && Math.abs(tag[name] - Number(setup.get(name))) > 0.01;
      if (!hasMoved) continue;
      setup.set(name, rounded(wrapDegrees(tag[name]), 1));
      tag[name] = Number(setup.get(name));
    }
    this.#apply();
  }

  /** Uses the files for the option `name`, or else for the effect's main picture. */
  async useFiles(files: File[], name = this.#mainPicture()): Promise<void> {
    try {
      const urls = await openPictures(name ? files.slice(0, 1) : files);
      notify();
      // Text would hide the mask.
      if (name === "mask") this.setup.set("text", "");
      if (name) return this.set(name, urls[0]!);
      const slides = urls.map((url) => ({ url, alt: ownName(url)!.replace(/\.\w+$/, "") }));
      // A lone picture needs another to change into.
      this.setSlides(slides.length > 1 ? slides : [...slides, this.setup.slides[0]!]);
    } catch (error) {
      notify(messageOf(error));
    }
  }

  #mainPicture(): string | undefined {
    const { effect } = this.setup;
    if (effect.hasSlides) return;
    const shown = effect.options.find(({ kind }) => kind === "subject" || kind === "picture");
    return (shown ?? effect.options.find(({ kind }) => kind === "data"))?.name;
  }

  #apply(): void {
    updateTag(this.tag, this.setup);
    this.#changed();
  }
}
