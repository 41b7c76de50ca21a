// What an effect's place on the page means for its frames.

import type { Settings } from "../options/settings.ts";
import { page } from "../page.ts";
import type { Layout } from "../pictures/request.ts";
import { isPagePlaying } from "../playing.ts";
import type { Presence } from "../presence.ts";
import type { Brief } from "../render/painter.ts";
import type { Outlet } from "./outlet.ts";

/** A canvas that is not laid out keeps its own size. */
export function layoutOf({ fixed, canvasSize }: Outlet, presence: Presence): Layout {
  const { size, pixelRatio } =
    fixed ?? (canvasSize && !presence.hasArea ? { size: canvasSize, pixelRatio: 1 } : presence);
  return { size, pixelRatio };
}

/** `isOnlyUser` says that no other effect is awake on its context. */
export function briefOf(
  { fixed, canvasSize }: Outlet,
  presence: Presence,
  settings: Settings,
  isOnlyUser: boolean,
): Omit<Brief, "size" | "isResting" | "isAwaited"> {
  const isCalm = fixed?.isCalm ?? page.isCalm;
  // Under a transform, the browser would round a cropped canvas out of place.
  const mayCrop = !canvasSize && presence.magnification === 1;
  return {
    framing: mayCrop ? "cropped" : canvasSize && !presence.hasArea ? "exact" : "whole",
    isSeen: presence.isSeen,
    isPlaying: isPagePlaying() && !isCalm,
    isCalm,
    maxFps: settings.values["max-fps"] as number | null,
    // A WebGL canvas can print blank.
    borrows: canvasSize ? "always" : page.isPrinting ? "never" : isOnlyUser && presence.isWanted ? "always" : "moving",
  };
}
