// The properties and methods that a tag and a `mount()` handle both have.

import { defineOptions, type Configurable } from "../options/properties.ts";
import { Settings } from "../options/settings.ts";
import { fault } from "../report.ts";
import { FIRST_POSE } from "../wasm/values.ts";
import type { Kit } from "./part.ts";

/** What carries them out: a player, or a stand-in for one. */
export interface Playable extends Configurable {
  readonly ready: Promise<void>;
  readonly naturalLoop: number;
  get pose(): unknown;
  set pose(pose: unknown);
  call(method: string, argument: unknown): unknown;
}

/** Gives `target` the members. `changed` follows each change of an option. */
export function defineMembers<T extends object>(
  target: T,
  kit: Kit,
  find: (self: T) => Playable,
  changed?: (self: T) => void,
): void {
  const define = (name: string, member: PropertyDescriptor & ThisType<T>): unknown =>
    Object.defineProperty(target, name, { configurable: true, enumerable: true, ...member });

  defineOptions(target, kit.options, find, changed);
  for (const name of ["ready", "naturalLoop", "pose"] as const) {
    const get = function (this: T): unknown {
      return find(this)[name];
    };
    const set = function (this: T, pose: unknown): void {
      find(this).pose = pose;
    };
    define(name, name === "pose" ? { get, set } : { get });
  }
  for (const method of [...kit.parts, ...kit.lateParts].flatMap((part) => part.methods ?? [])) {
    // That one is for a handle alone.
    if (method === "pointer") continue;
    define(method, {
      writable: true,
      value(argument: unknown) {
        return find(this ?? target).call(method, argument);
      },
    });
  }
}

/** Keeps its options and draws nothing, where there is no browser to draw in. */
export function inert(kit: Kit, label: string): Playable {
  const settings = new Settings(kit, label);
  return {
    ready: Promise.resolve(),
    naturalLoop: 0,
    pose: FIRST_POSE,
    get: (name) => settings.values[name]!,
    set: (option, input) => settings.set(option, input),
    call: (method) => (method === "capture" ? Promise.reject(fault("capture() needs a browser")) : undefined),
  };
}
