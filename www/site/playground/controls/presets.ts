// The presets, each as a still that the effect itself draws.

import { create } from "../../shared/dom.ts";
import { builtInNames, type Effect, type Option } from "../effects.ts";
import { sampleUrl } from "../samples.ts";
import { Setup } from "../setup.ts";
import { createTag } from "../tag.ts";
import { choiceInputs, type Inputs, type Owner } from "./inputs.ts";

function thumbnail(effect: Effect, preset: string): HTMLElement {
  const subject = effect.options.find(({ kind }) => kind === "subject");
  const still: Record<string, string> = effect.hasSlides
    ? { progress: "0.4", trigger: "none" }
    : { paused: "true", time: "2.3" };
  const setup = new Setup(effect).with({ preset, ...still, ...(subject && { [subject.name]: sampleUrl("flag") }) });
  const frame = create("span", { className: "thumbnail", inert: true });
  createTag(frame, setup).style.cssText = "";
  return frame;
}

export const presetInputs = (option: Option, effect: Effect, owner: Owner): Inputs =>
  choiceInputs("preset", builtInNames(option), owner, (name) => [thumbnail(effect, name), name], "tiles");
