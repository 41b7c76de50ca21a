// Turns drags, pinches, the wheel and the keys into turns of the camera.

import { Controls, SIDEWAYS, type InputEvent, type Manner } from "../input/controls.ts";
import { cancelClick, capturePointer, isForEffect, plainKey, SLOP } from "../input/events.ts";
import { page } from "../page.ts";
import type { Part, Status, Supplies } from "../player/part.ts";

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
const TURNS: Manner = { isTabStop: true, touchAction: SIDEWAYS, cursor: "grab" };
const ZOOMS: Manner = { ...TURNS, touchAction: "none", takesWheel: true };
/** A drag this slow leaves no glide. */
const STANDSTILL_MS = 1000;

type Point = [x: number, y: number, ms: number];

export class Orbit implements Part {
  readonly #supplies: Supplies;
  readonly #controls: Controls;
  /** Where and when each pressed pointer last counted. */
  readonly #pointers = new Map<number, Point>();
  /** The camera before the drag under way, if there is one. */
  #before?: { yaw: number; pitch: number };

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
    this.#controls = new Controls(supplies.outlet, (gesture, event) => this.#handle(gesture, event));
  }

  get hint(): string | undefined {
    return this.#controls.target && `${this.#supplies.kit.name}; the arrow keys turn it`;
  }

  get #zooms(): boolean {
    return !!this.#supplies.settings.values.zoom;
  }

  optionsChanged(names: string[]): void {
    // Otherwise nothing could undo the visitor's zoom.
    if (names.includes("zoom") && !this.#zooms) this.#supplies.scene.move({ zoom: 1 });
  }

  update({ isConnected }: Status): void {
    const isOn = isConnected && this.#supplies.settings.values.orbit;
    if (!this.#controls.use(isOn ? (this.#zooms ? ZOOMS : TURNS) : undefined) || !this.#pointers.size) return;
    this.#pointers.clear();
    this.#push(0, 0);
  }

  pointer(event: Event): void {
    this.#controls.handleEvent(event);
  }

  #handle(gesture: string, event: InputEvent): void {
    const last = this.#pointers.get(event.pointerId);
    const isLetGoUnheard = event.isTrusted && gesture === "move" && !event.buttons;
    if (gesture === "down") this.#press(event);
    else if (last && (gesture === "up" || gesture === "cancel" || isLetGoUnheard)) this.#release(gesture, event, last);
    else if (last && gesture === "move") this.#move(event, last);
    else if (gesture === "wheel" && this.#zooms) {
      event.preventDefault();
      this.#approach(-event.deltaY * (event.deltaMode ? 0.04 : 0.0015) || 0);
    } else if (gesture === "keydown") {
      const [yaw, pitch, closer] = KEYS[plainKey(event)] ?? [];
      if (closer === undefined || (closer && !this.#zooms)) return;
      event.preventDefault();
      this.#approach(closer);
      this.#push(yaw!, pitch!);
    } else if (gesture === "dragstart" && this.#pointers.size) {
      // Inside a link, a drag does not pick the link up.
      event.preventDefault();
    }
  }

  #press(event: InputEvent): void {
    if (event.button || !isForEffect(event) || !isFinite(event.clientX + event.clientY)) return;
    if (event.isPrimary) this.#pointers.clear();
    if (!this.#pointers.size) this.#before = undefined;
    this.#note(event);
    // Catches a glide.
    this.#drag(0, 0, STANDSTILL_MS);
  }

  #move(event: InputEvent, last: Point): void {
    const { clientX, clientY, pointerId, timeStamp } = event;
    const [dx, dy] = [clientX - last[0], clientY - last[1]];
    if (!(Math.hypot(dx, dy) >= (this.#before ? 0 : SLOP))) return;
    // The browser is about to take such a touch for a scroll, unless it turns sideways first.
    if (!this.#before && event.pointerType === "touch" && !this.#zooms && Math.abs(dy) >= Math.abs(dx)) return;

    const { yaw, pitch } = this.#supplies.scene.pose;
    this.#before ??= { yaw, pitch };
    capturePointer(event);
    this.#note(event);
    const other = [...this.#pointers].find(([key]) => key !== pointerId)?.[1];
    if (!other) return this.#drag(dx, dy, timeStamp - last[2]);
    const gap = (x: number, y: number): number => Math.hypot(x - other[0], y - other[1]) + 1;
    if (this.#zooms) this.#approach(Math.log(gap(clientX, clientY) / gap(last[0], last[1])));
  }

  #release(gesture: string, event: InputEvent, last: Point): void {
    this.#pointers.delete(event.pointerId);
    // A pointer that rested before letting go leaves no glide.
    this.#drag(0, 0, gesture === "up" ? Math.max(0, event.timeStamp - last[2] - 30) : STANDSTILL_MS);
    this.#push(0, 0);
    if (!this.#before) return;
    if (gesture === "up") cancelClick(event);
    // The browser took it for a scroll or a zoom of the page, so it was never meant as a turn.
    else if (gesture === "cancel") this.#supplies.scene.move(this.#before);
  }

  #note({ pointerId, clientX, clientY, timeStamp }: InputEvent): void {
    this.#pointers.set(pointerId, [clientX, clientY, timeStamp]);
  }

  #drag(dx: number, dy: number, ms: number): void {
    this.#supplies.scene.drag(-dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL, ms / 1000);
    this.#supplies.redraw();
  }

  #push(yaw: number, pitch: number): void {
    this.#supplies.scene.push(yaw, pitch, !page.isCalm);
    this.#supplies.redraw();
  }

  /** Magnifies by e to this power. */
  #approach(closer: number): void {
    const { scene, redraw } = this.#supplies;
    scene.move({ zoom: scene.pose.zoom * Math.exp(closer) });
    redraw();
  }
}
