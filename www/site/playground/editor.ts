// One effect being tuned: its setup, its live tag, and the edits that can be made to them.

import { declaredUniforms } from "../../lib/parts/shader/uniforms.ts";
import { watchCamera, wrapDegrees } from "../shared/camera.ts";
import { optionOf, takesPicture, type Tag } from "./effects.ts";
import { notify, withdraw } from "./notice.ts";
import { withFileNames } from "./own-pictures.ts";
import { rehearse } from "./rehearsal.ts";
import { FUELS, type Setup } from "./setup.ts";
import { createTag, updateTag } from "./tag.ts";
import { rounded } from "./values.ts";

export interface Surroundings {
  /** Holds the tag. */
  frame: HTMLElement;
  /** The setup as the chosen way out will have it, which is what the preview shows. */
  adapt(setup: Setup): Setup;
  /** A step is a change that Back should undo. */
  changed(isStep: boolean): void;
}

/** Stays the same while a shader is only being revised. */
const signatureOf = (source: string): string =>
  `${!source} ${declaredUniforms(source).map(({ type, name }) => type + name)}`;

export class Editor {
  readonly setup: Setup;
  readonly tag: Tag;
  readonly #around: Surroundings;
  #rehearsal?: AbortController;

  constructor(setup: Setup, around: Surroundings) {
    this.setup = setup;
    this.#around = around;
    const tag = (this.tag = createTag(around.frame, around.adapt(setup)));
    let complaint: string | undefined;
    tag.addEventListener("error", ({ target, message }) => {
      // The page has its own words for a browser that can draw nothing.
      if (target === tag && message.startsWith("<"))
        notify((complaint = withFileNames(message.replace(/^<.*?> /, "The preview: "))));
    });
    tag.addEventListener("load", () => withdraw(complaint));
    if (optionOf(setup.effect, "yaw")) watchCamera(tag, { rest: () => this.keepPose() });
  }

  /** Sets an option so that it shows, which may take others out of its way. */
  set(name: string, value: string): void {
    const option = optionOf(this.setup.effect, name)!;
    const isNewShader = name === "shader" && signatureOf(value) !== signatureOf(this.setup.get(name));
    const isStep = name === "preset" || isNewShader || takesPicture(option) || this.#hidersOf(name, value).length > 0;
    this.edit((setup) => {
      for (const hider of this.#hidersOf(name, value)) setup.set(hider, "");
      setup.set(name, value);
      if (name === "zoom" && value === "true") setup.set("orbit", "true");
      if (name === "flow" && setup.slides.length > 1 && !Number(setup.get("stir"))) setup.set("stir", "1");
      // Values for uniforms that have gone would only draw a warning.
      if (isNewShader) setup.set("uniforms", "");
    }, isStep);
    this.#rehearsal = rehearse(this.tag, this.setup, option);
  }

  /** Makes any change to the setup. */
  edit(change: (setup: Setup) => void, isStep = false): void {
    this.#rehearsal?.abort();
    const { setup, tag } = this;
    const [{ time, phases, cloth }, wasStopped] = [tag.pose, setup.isStopped];
    change(setup);
    // The time belongs in the code and the link only while it picks a still frame.
    const isSwitch = wasStopped !== setup.isStopped;
    if (isSwitch) setup.set("time", wasStopped ? "" : `${rounded(time, 2)}`);
    this.show();
    if (isSwitch) tag.pose = { time, phases, cloth };
    this.keepPose(isStep);
  }

  /** Writes what a drag, a zoom or a stop has left on the screen into the setup, and puts the tag exactly there. */
  keepPose(isStep = false): void {
    const { setup, tag } = this;
    if (!setup.effect.hasSlides) {
      const { time, phases, zoom } = tag.pose;
      const angles = this.#keepAngles();
      const standsStill = setup.isStopped || setup.get("spin") === "0";
      if (setup.isStopped && Math.abs(time - Number(setup.get("time"))) > 0.005)
        setup.set("time", `${rounded(time, 2)}`);
      setup.pose = {
        ...(rounded(zoom, 3) !== 1 && { zoom: rounded(zoom, 3) }),
        ...(standsStill && phases.some(Boolean) && { phases: phases.map((turns) => rounded(turns, 4)) }),
      };
      this.show();
      const clock = setup.isStopped && { time: Number(setup.get("time")), phases: [], cloth: [] };
      tag.pose = { ...angles, ...clock, zoom: 1, ...setup.pose };
    }
    this.#around.changed(isStep);
  }

  /** Brings the preview up to date. */
  show(): void {
    updateTag(this.#around.frame, this.tag, this.#around.adapt(this.setup));
  }

  #keepAngles(): Record<string, number> {
    const { setup, tag } = this;
    const moved = (["yaw", "pitch"] as const)
      .filter((name) => optionOf(setup.effect, name) && Math.abs(tag[name] - Number(setup.get(name))) > 0.01)
      .map((name) => [name, rounded(wrapDegrees(tag[name]), 1)] as const);
    for (const [name, degrees] of moved) setup.set(name, `${degrees}`);
    return Object.fromEntries(moved);
  }

  /** The options that the visitor has set, and that would hide this value. */
  #hidersOf(name: string, value: string): string[] {
    const { effect, attributes } = this.setup;
    const winners = FUELS.includes(name) && !["", "false"].includes(value) ? FUELS.slice(FUELS.indexOf(name) + 1) : [];
    const hiders = name === "preset" ? [...Object.keys(effect.presets[value] ?? {}), "shader", "uniforms"] : winners;
    return hiders.filter((each) => attributes.has(each));
  }
}
