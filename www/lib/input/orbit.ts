// Turns drags, pinches, the wheel and the keys into turns of the camera.

import { page } from "../page.ts";
import type { Player } from "../player.ts";
import type { Input } from "./controls.ts";
import { capture, isForEffect, plainKey, SLOP } from "./events.ts";

const DEGREES_PER_PIXEL = 0.45;
/** Yaw, pitch and zoom. An arrow moves the near side of the effect its way, as a drag does. */
const KEYS: Record<string, [number, number, number]> = {
  ArrowLeft: [15, 0, 0],
  ArrowRight: [-15, 0, 0],
  ArrowUp: [0, -10, 0],
  ArrowDown: [0, 10, 0],
  "+": [0, 0, 0.15],
  "=": [0, 0, 0.15],
  "-": [0, 0, -0.15],
};

export class OrbitInput implements Input {
  readonly #player: Player;
  /** Where and when each pressed pointer last counted. */
  readonly #pointers = new Map<number, [x: number, y: number, ms: number]>();
  #isDrag = false;

  constructor(player: Player) {
    this.#player = player;
  }

  reset(): void {
    if (this.#pointers.size) this.#push(0, 0, 0);
    this.#pointers.clear();
  }

  handle(...[gesture, event]: Parameters<Input["handle"]>): void {
    const { engine, id } = this.#player.scene;
    const { zoom } = this.#player.settings.values;
    const { pointerId, clientX, clientY, timeStamp } = event;
    const last = this.#pointers.get(pointerId);
    const note = (): unknown => this.#pointers.set(pointerId, [clientX, clientY, timeStamp]);
    const drag = (dx: number, dy: number, ms: number): void =>
      engine?.drag(id, -dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL, ms / 1000);

    if (gesture === "down" && !event.button && isForEffect(event) && isFinite(clientX + clientY)) {
      if (event.isPrimary) this.#pointers.clear();
      this.#isDrag = false;
      note();
      // Catches a glide.
      drag(0, 0, 1000);
    } else if (
      last &&
      (gesture === "up" || gesture === "cancel" || (event.isTrusted && gesture === "move" && !event.buttons))
    ) {
      // A pointer that rested before letting go, or that the browser took for scrolling, leaves no glide.
      drag(0, 0, gesture === "up" ? Math.max(0, timeStamp - last[2] - 30) : 1000);
      this.#pointers.delete(pointerId);
      this.#push(0, 0, 0);
    } else if (last && gesture === "move") {
      const [dx, dy] = [clientX - last[0], clientY - last[1]];
      if (!(Math.hypot(dx, dy) >= (this.#isDrag ? 0 : SLOP))) return;
      this.#isDrag = true;
      capture(event);
      note();
      const other = [...this.#pointers].find(([key]) => key !== pointerId)?.[1];
      if (other) {
        const gap = (x: number, y: number): number => Math.hypot(x - other[0], y - other[1]) + 1;
        if (zoom) this.#push(0, 0, Math.log(gap(clientX, clientY) / gap(last[0], last[1])));
      } else {
        drag(dx, dy, timeStamp - last[2]);
        this.#player.performer.requestFrame();
      }
    } else if (gesture === "wheel" && zoom) {
      event.preventDefault();
      this.#push(0, 0, -event.deltaY * (event.deltaMode ? 0.04 : 0.0015) || 0);
    } else if (gesture === "keydown") {
      const turn = KEYS[plainKey(event)];
      if (!turn || (turn[2] && !zoom)) return;
      event.preventDefault();
      this.#push(...turn);
    } else if (
      (gesture === "dragstart" && this.#pointers.size) ||
      (gesture === "click" && this.#isDrag && event.detail)
    ) {
      // Inside a link, a drag neither picks the link up nor follows it.
      event.preventDefault();
    }
  }

  #push(yaw: number, pitch: number, closer: number): void {
    const { engine, id } = this.#player.scene;
    engine?.push(id, yaw, pitch, closer, !page.isCalm);
    this.#player.performer.requestFrame();
  }
}
