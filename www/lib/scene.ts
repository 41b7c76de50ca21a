// One effect's state in the wasm. It outlives contexts, and hands its live values on when it is freed.

import type { Engine } from "./wasm/engine.ts";

/** The options that move by themselves, in the order that the wasm numbers them. */
export const LIVE = ["time", "yaw", "pitch"];

export class Scene {
  engine?: Engine;
  id = -1;
  /** The live values while there is no engine. */
  #kept = [0, 0, 0];

  /** Returns whether it is new to this engine. */
  attach(engine: Engine, effect: number): boolean {
    if (this.engine === engine) return false;
    this.engine = engine;
    this.id = engine.addScene(effect) ?? -1;
    this.#kept.forEach((value, which) => this.write(which, value));
    return true;
  }

  detach(): void {
    this.#kept = LIVE.map((_, which) => this.read(which));
    this.engine?.removeScene(this.id);
    this.engine = undefined;
  }

  read(which: number): number {
    return this.engine?.readLive(this.id, which) ?? this.#kept[which] ?? 0;
  }

  write(which: number, value: number): void {
    this.#kept[which] = value;
    this.engine?.writeLive(this.id, which, value);
  }

  /** The progress between the two slides that are showing, and which they are. */
  get slides(): [progress: number, first: number, second: number] {
    return [this.read(3), this.read(4), this.read(5)];
  }
}
