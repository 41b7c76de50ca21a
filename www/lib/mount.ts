// Runs an effect in a canvas that the page owns.

import { capture } from "./capture.ts";
import type { CaptureOptions } from "./interfaces.ts";
import { EFFECTS } from "./generated/effects.ts";
import type { EffectName, Handles, MountOptions } from "./generated/types.ts";
import { Controls } from "./input/controls.ts";
import { isPicture, textOf } from "./options/parse.ts";
import { propertyName, type Option } from "./options/schema.ts";
import { defineProperties } from "./options/settings.ts";
import type { Source } from "./pictures/load.ts";
import { Player } from "./player.ts";
import { Screen } from "./render/screen.ts";
import { fault, ignore, log, warn } from "./report.ts";

const destroyers = new WeakMap<HTMLCanvasElement, () => void>();

/** Keeps the canvas's layout from following its pixel size, which is about to follow its layout. Returns the undo. */
function pinLayout(canvas: HTMLCanvasElement): () => void {
  const { width, height, style } = canvas;
  const { contain, containIntrinsicSize, aspectRatio } = style;
  const hasOwnRatio = /^\d/.test(getComputedStyle(canvas).aspectRatio);
  Object.assign(style, { contain: "size", containIntrinsicSize: `${width}px ${height}px` });
  if (!hasOwnRatio) style.aspectRatio = `${width}/${height}`;
  return () => {
    Object.assign(canvas, { width, height });
    Object.assign(style, { contain, containIntrinsicSize, aspectRatio });
  };
}

/**
 * Runs an effect in `canvas`, on that canvas's own context, at the size that CSS gives it. The handle has
 * the effect's options as properties. Mounting a canvas again replaces its effect.
 */
export function mount<Name extends EffectName>(
  canvas: HTMLCanvasElement,
  name: Name,
  options?: MountOptions[Name],
): Handles[Name] {
  const effect = EFFECTS.find((each) => each.name === name);
  if (!effect || !canvas?.getContext || !canvas.style) {
    const error = fault(`mount() takes a <canvas> and one of ${EFFECTS.map((each) => each.name).join(", ")}`);
    log(error);
    const ready = Promise.reject(error);
    ready.catch(ignore);
    return { ready, destroy: ignore, pointer: ignore } as unknown as Handles[Name];
  }

  destroyers.get(canvas)?.();
  const label = `mount("${name}")`;
  const screen = new Screen(effect.isSolid, canvas);
  let images: Source[] = [];
  const player = new Player(effect, {
    label,
    element: canvas,
    view: canvas,
    screen,
    isPageCanvas: true,
    pictures: () => images,
    present: () => showPoster(false),
    hide: () => showPoster(true),
  });
  const controls = new Controls(player);
  const unpin = pinLayout(canvas);
  const isMounted = (): boolean => destroyers.get(canvas) === destroy;
  let lastReady: Promise<void>;
  let hasLabelled = false;
  let isBlank = true;
  let shownPoster: unknown = null;

  function showPoster(blank: boolean): void {
    isBlank = blank;
    const poster = blank ? player.get("poster") : null;
    if (poster === shownPoster) return;
    shownPoster = poster;
    canvas.style.background = poster ? `url("${CSS.escape(poster as string)}") center/contain no-repeat` : "";
  }

  function destroy(): void {
    if (!isMounted()) return;
    lastReady = player.ready;
    Object.assign(handle, { alt: null, poster: null });
    destroyers.delete(canvas);
    controls.stop();
    player.destroy();
    screen.close();
    unpin();
  }

  function set(option: Option, input: unknown): void {
    if (!isMounted()) return;
    player.set(option, input);
    controls.update();
    showPoster(isBlank);
    const alt = player.get("alt") as string | null;
    if (alt || hasLabelled) Object.assign(canvas, { role: alt && "img", ariaLabel: alt });
    hasLabelled = !!alt;
  }

  const handle = {
    get ready() {
      return isMounted() ? player.ready : lastReady;
    },
    get images() {
      return [...images];
    },
    set images(sources: Source[]) {
      const given = [sources ?? []].flat();
      images = given.filter((source) => typeof source === "string" || isPicture(source));
      if (images.length < given.length) warn(`${label} images: expected an array of URLs or pictures`);
      if (!isMounted()) return;
      player.picturesChanged(true);
      controls.update();
    },
    destroy,
    pointer: (event: Event) => void (isMounted() && controls.handleEvent(event)),
    capture: (size?: CaptureOptions) => capture(player, size),
    next: () => player.slideshow?.move(1),
    previous: () => player.slideshow?.move(-1),
  };
  defineProperties(handle, effect, () => ({ get: (option) => player.get(option), set }));

  destroyers.set(canvas, destroy);
  for (const [key, value] of Object.entries(options ?? {})) {
    const property = propertyName(key);
    if (Object.getOwnPropertyDescriptor(handle, property)?.set) Object.assign(handle, { [property]: value });
    else
      warn(
        `${label} ${textOf(key)}: expected one of ${effect.options.map((each) => propertyName(each.name)).join(", ")}`,
      );
  }
  player.connect();
  return handle as unknown as Handles[Name];
}
