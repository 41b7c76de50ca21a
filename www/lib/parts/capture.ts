// Saves an effect as a PNG, through a second player that has the same options and pose, and no place on the page.

import { context2d, copy, discard, IN_MEMORY, LONGEST_SIDE, scaled, type Cutting, type Size } from "../canvas.ts";
import type { CaptureOptions } from "../interfaces.ts";
import { textOf } from "../options/parse.ts";
import { page } from "../page.ts";
import type { Supplies } from "../player/part.ts";
import { Player } from "../player/player.ts";
import { contextKind, sharedScreen } from "../render/screen.ts";
import { unlessAborted } from "../tasks.ts";

const MOST_FRAMES = 1024;
const LONGEST_SHEET_SIDE = 8192;
const LATEST_SECONDS = 1e6;
/** The pose says these better. */
const POSED = ["index", "progress"];

interface Grid {
  /** Of one frame. */
  size: Size;
  pixelRatio: number;
  count: number;
  columns: number;
}

export class Capture {
  static readonly methods = ["capture"];
  readonly #supplies: Supplies;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  async capture(options?: CaptureOptions): Promise<Blob> {
    const { outlet, settings, scene } = this.#supplies;
    // Children that burn are measured only once the tag loads, which one that is far away has yet to do.
    if (settings.values.burn && outlet.shadow && !scene.isOpen)
      await unlessAborted((outlet.element as HTMLElement & Pick<Player, "ready">).ready, options?.signal);
    const grid = this.#grid(options ?? {});
    const { size, count, columns } = grid;
    const sheet = context2d(
      [
        this.#check("the sheet's width", columns * size[0], LONGEST_SHEET_SIDE),
        this.#check("the sheet's height", Math.ceil(count / columns) * size[1], LONGEST_SHEET_SIDE),
      ],
      IN_MEMORY,
    );
    try {
      await this.#fill(sheet, grid, options ?? {});
      const encoded = new Promise<Blob | null>((resolve) => sheet.canvas.toBlob(resolve));
      const png = await unlessAborted(encoded, options?.signal);
      if (png) return png;
      throw this.#refusal("this browser has no memory for it; ask for fewer pixels");
    } finally {
      discard(sheet);
    }
  }

  #grid({ width, height, frames = 1, columns }: CaptureOptions): Grid {
    const { kit, outlet, presence } = this.#supplies;
    presence.measure();
    const shape = presence.hasArea ? presence.cssSize : (outlet.canvasSize ?? kit.size);
    const [shownWidth, shownHeight] = presence.hasArea
      ? presence.size
      : (outlet.canvasSize ?? scaled(shape, devicePixelRatio));
    if (height !== undefined) this.#check("height", height, LONGEST_SIDE);
    const wide = width ?? (height === undefined ? shownWidth : Math.max(1, (height * shape[0]) / shape[1]));
    const high = height ?? (width === undefined ? shownHeight : Math.max(1, (width * shape[1]) / shape[0]));
    const size: Size = [this.#check("width", wide, LONGEST_SIDE), this.#check("height", high, LONGEST_SIDE)];
    const count = this.#check("frames", frames, MOST_FRAMES);
    return {
      size,
      pixelRatio: Math.min(size[0] / shape[0], size[1] / shape[1]),
      count,
      columns: this.#check("columns", columns ?? Math.ceil(Math.sqrt(count)), MOST_FRAMES),
    };
  }

  async #fill(
    sheet: CanvasRenderingContext2D,
    grid: Grid,
    { signal, onProgress, after = 0 }: CaptureOptions,
  ): Promise<void> {
    const { kit, outlet, settings, scene } = this.#supplies;
    const { size, pixelRatio, count, columns } = grid;
    const frame = context2d(undefined, IN_MEMORY);
    if (!(Math.abs(after) <= LATEST_SECONDS))
      throw this.#refusal(`after is ${textOf(after)}; the limit is ±${LATEST_SECONDS}`);
    let index = 0;
    const player = new Player(kit, {
      label: outlet.label,
      element: outlet.element,
      box: outlet.box,
      // A still is what the visitor sees. A sheet or a later frame is for others to play.
      fixed: { size, pixelRatio, isCalm: page.isCalm && count === 1 && !after },
      screen: () => sharedScreen(contextKind(kit)),
      pictures: () => outlet.pictures(),
      probes: () => outlet.probes(),
      present({ left, top, across, down }, cutting) {
        copy(frame, cutting as Cutting);
        sheet.setTransform(size[0], 0, 0, size[1], (index % columns) * size[0], Math.floor(index / columns) * size[1]);
        sheet.clearRect(0, 0, 1, 1);
        sheet.drawImage(frame.canvas, left, top, across, down);
      },
    });
    const set = (name: string, value: unknown): void => {
      const option = kit.options.find((each) => each.name === name);
      if (option) player.set(option, value);
    };

    try {
      const values = { ...settings.values };
      for (const { name } of kit.options) if (!POSED.includes(name)) set(name, values[name]);
      player.picturesChanged();
      player.pose = scene.pose;
      if (count > 1 && kit.hasSlides) set("index", scene.pose.progress < 1 ? scene.pose.from : scene.pose.to);
      let seconds = 0;
      if ((count > 1 || after) && !kit.hasSlides) {
        await unlessAborted(player.ready, signal);
        player.skip(after);
      }
      if (count > 1 && !kit.hasSlides) {
        set("loop", values.loop ?? player.naturalLoop);
        seconds = ((player.get("loop") as number) / count) * (Math.sign(values.speed as number) || 1);
      }

      for (; index < count; index++) {
        if (count > 1) set("progress", index / (count - 1));
        await unlessAborted(player.ready, signal);
        onProgress?.((index + 1) / count);
        if (seconds) player.skip(seconds);
      }
    } finally {
      player.destroy();
    }
  }

  #check(name: string, value: unknown, max: number): number {
    const whole = Math.round(value as number);
    if (whole >= 1 && whole <= max) return whole;
    throw this.#refusal(`${name} is ${textOf(value)}; the limit is 1 to ${max}`);
  }

  #refusal(reason: string): RangeError {
    return new RangeError(`${this.#supplies.outlet.label} capture(): ${reason}`);
  }
}
