// One effect in the wasm. Its pose is kept here too, so that it outlives a lost context and a crash.

import type { Size } from "../canvas.ts";
import type { Exports } from "../generated/bindings.js";
import type { Engine } from "./engine.ts";
import { FIRST_POSE, type Patch, type Placement, type Pose, type Uniform } from "./values.ts";

type Rest<Name extends keyof Exports> = Parameters<Exports[Name]> extends [number, ...infer Others] ? Others : never;

/** While it is closed, calls do nothing. */
export class Scene {
  #engine?: Engine;
  #id = 0;
  #pose = FIRST_POSE;

  get isOpen(): boolean {
    return !!this.#engine;
  }

  get crash(): Error | undefined {
    return this.#engine?.crash;
  }

  /** A new object after each change. */
  get pose(): Pose {
    return this.#pose;
  }

  /** `context` and `effect` are the numbers that the engine knows them by. */
  open(engine: Engine, context: number, effect: number): void {
    this.#engine = engine;
    this.#id = engine.call("addScene", context, effect) ?? 0;
    this.move({});
  }

  close(): void {
    this.#call("removeScene");
    this.#engine = undefined;
  }

  /** Changes some of the pose, which ends a transition. */
  move(change: Partial<Pose>): void {
    this.#pose = { ...this.#pose, ...change };
    this.#moving("setPose", this.#pose);
  }

  setValues(values: Float32Array): void {
    this.#call("setValues", values);
  }

  /** In seconds; 0 while it is closed. */
  get naturalLoop(): number {
    return this.#call("naturalLoop") ?? 0;
  }

  /** Returns whether the picture will go on changing. */
  advance(seconds: number, isPagePlaying: boolean, isCalm: boolean): boolean {
    return !!this.#moving("advance", seconds, isPagePlaying, isCalm);
  }

  /** Moves the clock on, whether or not it is running. */
  skip(seconds: number): void {
    this.#moving("skip", seconds);
  }

  drag(yaw: number, pitch: number, seconds: number): void {
    this.#moving("drag", yaw, pitch, seconds);
  }

  /** Ends a drag, and turns further by these angles. */
  push(yaw: number, pitch: number, glides: boolean): void {
    this.#moving("push", yaw, pitch, glides);
  }

  /** The pointer has moved by (`dx`, `dy`) to (`x`, `y`), as shares of the box from its bottom left. */
  stir(x: number, y: number, dx: number, dy: number): void {
    this.#call("stir", x, y, dx, dy);
  }

  /** Whether the pointer is on cloth that it can hold, which a press then does. */
  point(x: number, y: number, isPressed: boolean): boolean {
    return !!this.#call("point", x, y, isPressed);
  }

  showSlide(slide: number, isBackwards: boolean): void {
    this.#moving("showSlide", slide, isBackwards);
  }

  /** A page's own shader for the change to `slide`, or to any. `code` has no version line. */
  setTransition(slide: number | undefined, code: string, isModern: boolean, uniforms: Uniform[]): void {
    this.#call("setTransition", slide, code, isModern);
    for (const { name, type, value } of uniforms)
      this.#call("setUniform", name, new Float32Array(value), /^[ib]/.test(type));
  }

  /** As `link`, for that shader. */
  linkTransition(slide: number | undefined, mayAsk: boolean): boolean | string {
    return this.#call("linkTransition", slide, mayAsk) ?? true;
  }

  /** False if the canvas holds a picture that may not be read. */
  addPicture(slot: number, canvas: HTMLCanvasElement, placement: Placement, hasMipmaps: boolean): boolean {
    return !!this.#call("addPicture", slot, canvas, placement, hasMipmaps);
  }

  addData(slot: number, { data, width, height }: ImageData, placement: Placement): boolean {
    return !!this.#call("addData", slot, new Uint8Array(data.buffer), width, height, placement);
  }

  removePicture(slot: number): void {
    this.#call("removePicture", slot);
  }

  /**
   * Starts building the programs that the options need. Gives whether they are built, or what the compiler
   * said against one. Asking the driver can wait for it, so that happens only with `mayAsk`.
   */
  link(mayAsk = false): boolean | string {
    return this.#call("link", mayAsk) ?? true;
  }

  plan(size: Size, mayCrop: boolean): Patch | undefined {
    const patch = {} as Patch;
    return this.#call("plan", ...size, mayCrop, patch) ? patch : undefined;
  }

  /** Makes the whole canvas transparent. */
  clear(): void {
    this.#call("clear");
  }

  /** Draws the planned patch with its bottom left corner here. */
  draw({ width, height }: Patch, left: number, bottom: number): boolean {
    return !!this.#call("draw", left, bottom, width, height);
  }

  /** The same over a whole canvas that has no depth buffer, for an effect that needs one. */
  drawMultisampled({ width, height }: Patch): boolean {
    return !!this.#call("drawMultisampled", width, height);
  }

  #moving<Name extends keyof Exports>(name: Name, ...args: Rest<Name>): ReturnType<Exports[Name]> | undefined {
    const result = this.#call(name, ...args);
    const pose = { ...this.#pose };
    this.#call("readPose", pose);
    // They come as typed arrays, which JSON would not keep.
    this.#pose = { ...pose, phases: [...pose.phases], stir: [...pose.stir], cloth: [...pose.cloth] };
    return result;
  }

  #call<Name extends keyof Exports>(name: Name, ...args: Rest<Name>): ReturnType<Exports[Name]> | undefined {
    return this.#engine?.call(name, ...([this.#id, ...args] as unknown as Parameters<Exports[Name]>));
  }
}
