// What simulated cloth needs from the page: the shape that its picture is cut to, and a mouse's grip.

import { context2d, discard, IN_MEMORY, type Size } from "../canvas.ts";
import { cancelClick, capturePointer, isForEffect, SLOP } from "../input/events.ts";
import { page } from "../page.ts";
import { isVideo, load, mayNeverCome, type Drawable, type Source } from "../pictures/load.ts";
import { drawn, type Raster } from "../pictures/raster.ts";
import type { TextureRequest } from "../pictures/request.ts";
import type { Part, Status, Supplies } from "../player/part.ts";
import { loadSolver } from "../wasm/solver.ts";

/** A pixel for each particle of the finest cloth. */
const SIDE = 49;
const CUT_SIZE: Size = [SIDE, SIDE];
const EVENTS = ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave", "dragstart"];

/** Turns that bring the edge that is held to the left, as a canvas takes them. */
const TURNS = { left: [1, 0, 0, 1, 0, 0], right: [-1, 0, 0, 1, SIDE, 0], top: [0, -1, 1, 0, 0, SIDE] } as const;

/** White where the picture is opaque. */
const cutOf = (picture: Drawable, held: keyof typeof TURNS): Raster => ({
  size: CUT_SIZE,
  isData: true,
  paint(context) {
    const shape = context2d(CUT_SIZE, IN_MEMORY);
    shape.setTransform(new DOMMatrix([...TURNS[held]]));
    drawn(picture, CUT_SIZE).paint(shape);
    Object.assign(shape, { globalCompositeOperation: "source-in", fillStyle: "#fff" }).fillRect(0, 0, ...CUT_SIZE);
    context.drawImage(shape.canvas, 0, 0);
    discard(shape);
  },
});

/** The part, once the solver is there too. */
export const loadFabric = (): Promise<typeof Fabric> => loadSolver().then(() => Fabric);

class Fabric implements Part {
  readonly #supplies: Supplies;
  #listeners?: AbortController;
  /** Where the mouse took hold, while it has. */
  #hold?: [x: number, y: number];
  /** The box's own, while the cloth's shows. */
  #cursor?: string;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  get #isSimulated(): boolean {
    return this.#supplies.settings.values.fabric === "simulated";
  }

  requests(): TextureRequest[] {
    const { kit, settings, outlet } = this.#supplies;
    const source = (settings.values.src ?? outlet.pictures()[0]) as Source | undefined;
    // A video is whole, or it would be cut anew for each of its frames.
    if (!this.#isSimulated || !source || isVideo(source)) return [];
    const slot = kit.options.find(({ name }) => name === "fabric")!.slot!;
    const held = settings.values.pole === "top" ? "top" : settings.values.flies === "left" ? "right" : "left";
    const raster = (picture: Drawable): Raster => cutOf(picture, held);
    return [{ slot, source, key: held, mayBeLate: mayNeverCome(source), load: () => load(source), raster }];
  }

  update({ isConnected, canDraw }: Status): void {
    const { settings, outlet } = this.#supplies;
    const isOn = !!(isConnected && canDraw && this.#isSimulated && settings.values.stir && !page.isCalm);
    if (isOn === !!this.#listeners) return;
    this.#listeners?.abort();
    this.#listeners = isOn ? new AbortController() : undefined;
    if (!this.#listeners) return this.#letGo();
    // Ahead of `orbit`, which gets the presses that miss the cloth.
    for (const type of EVENTS)
      outlet.element.addEventListener(type, this, { capture: true, signal: this.#listeners.signal });
  }

  handleEvent(event: PointerEvent): void {
    const { type, clientX, clientY } = event;
    const hold = this.#hold;
    // Inside a link, a drag does not pick the link up.
    if (type === "dragstart") return hold && event.preventDefault();
    // A finger has to be free to scroll, so it only stirs.
    if (event.pointerType === "touch") return;

    if (type === "pointerdown") {
      if (event.button || !isForEffect(event) || !this.#point(event, true)) return;
      this.#hold = [clientX, clientY];
      event.stopImmediatePropagation();
      // Or the drag would select the page's text.
      event.preventDefault();
    } else if (type === "pointermove" && hold && event.buttons) {
      capturePointer(event);
      this.#point(event, true);
    } else {
      if (type === "pointerup" && hold && Math.hypot(clientX - hold[0], clientY - hold[1]) >= SLOP) cancelClick(event);
      this.#letGo();
      if (type === "pointermove" && !event.buttons) this.#point(event, false);
    }
  }

  /** Returns whether the pointer is on the cloth. */
  #point({ clientX, clientY }: PointerEvent, isPressed: boolean): boolean {
    const { outlet, scene, redraw } = this.#supplies;
    const { left, bottom, width, height } = outlet.box.getBoundingClientRect();
    if (!scene.point((clientX - left) / width, (bottom - clientY) / height, isPressed)) return false;
    this.#cursor ??= outlet.box.style.cursor;
    outlet.box.style.cursor = isPressed ? "grabbing" : "grab";
    if (isPressed) redraw();
    return true;
  }

  #letGo(): void {
    const { outlet, scene } = this.#supplies;
    if (this.#hold) scene.point(NaN, NaN, false);
    if (this.#cursor !== undefined) outlet.box.style.cursor = this.#cursor;
    this.#hold = this.#cursor = undefined;
  }
}
