// Runs an effect in a canvas that the page owns.

import { KITS } from "./generated/kits.ts";
import type { EffectName, Handles, MountOptions } from "./generated/types.ts";
import { isPicture } from "./options/parse.ts";
import { assignOptions } from "./options/properties.ts";
import { IS_BROWSER } from "./page.ts";
import { PageCanvas } from "./page-canvas.ts";
import type { Source } from "./pictures/load.ts";
import { defineMembers, inert } from "./player/members.ts";
import type { Kit } from "./player/part.ts";
import { Player } from "./player/player.ts";
import { fault, ignore, log, warn } from "./report.ts";

const destroyers = new WeakMap<HTMLCanvasElement, () => void>();

/**
 * Runs an effect in `canvas`, on that canvas's own context, at the size that CSS gives it. The handle has
 * the effect's options as properties. Mounting a canvas again replaces its effect.
 */
export function mount<Name extends EffectName>(
  canvas: HTMLCanvasElement,
  name: Name,
  options?: MountOptions[Name],
): Handles[Name] {
  const kit = KITS.find((each) => each.name === name);
  if (!kit || !canvas?.getContext || !canvas.style) {
    const error = fault(`mount() takes a <canvas> and one of ${KITS.map((each) => each.name).join(", ")}`);
    log(error);
    const ready = Promise.reject(error);
    ready.catch(ignore);
    return { ready, destroy: ignore, pointer: ignore } as unknown as Handles[Name];
  }

  const label = `mount("${name}")`;
  const handle = (IS_BROWSER ? liveHandle : inertHandle)(kit, label, canvas);
  assignOptions(label, kit.options, handle, options, ["images", "pose"]);
  return handle as Handles[Name];
}

function inertHandle(kit: Kit, label: string): object {
  const [handle, player] = [{ destroy: ignore, pointer: ignore }, inert(kit, label)];
  defineMembers(handle, kit, () => player);
  return handle;
}

function liveHandle(kit: Kit, label: string, canvas: HTMLCanvasElement): object {
  destroyers.get(canvas)?.();
  const outlet = new PageCanvas(canvas, kit, label);
  const player = new Player(kit, outlet);
  const isMounted = (): boolean => destroyers.get(canvas) === destroy;

  function destroy(): void {
    if (!isMounted()) return;
    destroyers.delete(canvas);
    player.destroy();
    outlet.restore();
  }

  const handle = {
    get images() {
      return [...outlet.images];
    },
    set images(sources: Source[]) {
      const given = [sources ?? []].flat();
      outlet.images = given.filter((source) => typeof source === "string" || isPicture(source));
      if (outlet.images.length < given.length) warn(`${label} images: expected an array of URLs or pictures`);
      for (const source of outlet.images) player.retry(source);
      player.picturesChanged();
    },
    destroy,
    pointer: (event: Event) => void (isMounted() && player.call("pointer", event)),
  };
  const describe = (): unknown => isMounted() && outlet.describe(player.settings.values);
  defineMembers(handle, kit, () => player, describe);
  destroyers.set(canvas, destroy);
  player.connect();
  return handle;
}
