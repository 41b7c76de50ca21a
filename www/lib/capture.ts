// Saves an effect as a PNG, through a second player that has the same options and no place on the page.

import { context2d, LONGEST_SIDE, resize, scaled, type Size } from "./canvas.ts";
import type { CaptureOptions } from "./interfaces.ts";
import { textOf } from "./options/parse.ts";
import { Player } from "./player.ts";
import { copy, sharedScreen } from "./render/screen.ts";
import { LIVE } from "./scene.ts";

const MOST_FRAMES = 1024;
const LONGEST_SHEET_SIDE = 8192;
/** The loop of a sheet whose effect has none. */
const DEFAULT_LOOP_SECONDS = 2;

export async function capture(original: Player, options?: CaptureOptions): Promise<Blob> {
  const { effect, outlet, placement } = original;
  const check = (name: string, value: unknown, max: number): number => {
    const whole = Math.round(value as number);
    if (whole >= 1 && whole <= max) return whole;
    throw new RangeError(`${outlet.label} capture(): ${name} is ${textOf(value)}; the limit is 1 to ${max}`);
  };

  placement.measure();
  const css = placement.hasArea ? placement.observed[0] : effect.size;
  const [shownWidth] = scaled(css, devicePixelRatio);
  const { width, height, frames = 1, columns, signal, onProgress } = options ?? {};
  const wide = width ?? (height === undefined ? shownWidth : Math.max(1, (height * css[0]) / css[1]));
  if (height !== undefined) check("height", height, LONGEST_SIDE);
  const box: Size = [
    check("width", wide, LONGEST_SIDE),
    check("height", height ?? Math.max(1, (wide * css[1]) / css[0]), LONGEST_SIDE),
  ];
  const count = check("frames", frames, MOST_FRAMES);
  const perRow = check("columns", columns ?? Math.ceil(Math.sqrt(count)), MOST_FRAMES);
  const sheet = context2d(
    check("the sheet's width", perRow * box[0], LONGEST_SHEET_SIDE),
    check("the sheet's height", Math.ceil(count / perRow) * box[1], LONGEST_SHEET_SIDE),
    true,
  );

  const frame = context2d(0, 0, true);
  let index = 0;
  const player = new Player(effect, {
    label: outlet.label,
    element: outlet.element,
    view: outlet.view,
    screen: sharedScreen(effect.isSolid),
    fixed: { box, pixelRatio: Math.min(box[0] / css[0], box[1] / css[1]) },
    pictures: () => outlet.pictures(),
    present([pixelsWide, pixelsHigh, left, top, across, down], source, x, y) {
      resize(frame.canvas, pixelsWide, pixelsHigh);
      copy(frame, source, x!, y!);
      sheet.setTransform(box[0], 0, 0, box[1], (index % perRow) * box[0], Math.floor(index / perRow) * box[1]);
      sheet.clearRect(0, 0, 1, 1);
      sheet.drawImage(frame.canvas, left, top, across, down);
    },
  });
  const set = (name: string, value: unknown): void => {
    const option = effect.options.find((each) => each.name === name);
    if (option) player.set(option, value);
  };

  try {
    const { values } = original.settings;
    for (const { name } of effect.options) if (name !== "preset") set(name, values[name]);
    for (const name of ["index", "progress"]) set(name, original.get(name));
    player.picturesChanged();
    // Live values bypass the options, so that the framing stays that of the original.
    LIVE.forEach((_, which) => player.scene.write(which, original.scene.read(which)));
    const time = original.get("time") as number;
    const loop = (values.loop as number | null) ?? DEFAULT_LOOP_SECONDS;

    for (; index < count; index++) {
      signal?.throwIfAborted();
      if (count > 1) {
        set("loop", loop);
        set("time", time + ((values.speed as number) < 0 ? -loop : loop) * (index / count));
        set("progress", index / (count - 1));
      }
      await player.ready;
      onProgress?.((index + 1) / count);
    }
  } finally {
    player.destroy();
  }
  const png = await new Promise<Blob | null>((resolve) => sheet.canvas.toBlob(resolve));
  sheet.canvas.width = 0;
  if (!png) throw new RangeError(`${outlet.label} capture(): this browser has no memory for it; ask for fewer pixels`);
  return png;
}
