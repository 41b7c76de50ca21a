import type { Pose } from "yuragi";

const FRAMES_TO_REST = 6;

export interface Angles {
  yaw: number;
  pitch: number;
}

/** From -180 to 180 degrees, both included. */
export const wrapDegrees = (degrees: number): number =>
  Math.abs(degrees) <= 180 ? degrees : degrees - 360 * Math.round(degrees / 360);

/** Follows a tag's camera through a drag, a zoom and the glide after them. A tag has no event for that, so this polls. */
export function watchCamera(tag: HTMLElement & { pose: Pose }, on: { move?(): void; rest?(): void }): void {
  const camera = ({ yaw, pitch, zoom } = tag.pose): string => `${[yaw, pitch, zoom]}`;
  let [seen, framesLeft, hasMoved, isPolling] = ["", 0, false, false];

  function poll(): void {
    if (camera() !== seen) {
      [seen, framesLeft, hasMoved] = [camera(), FRAMES_TO_REST, true];
      on.move?.();
    }
    if (tag.isConnected && --framesLeft > 0) return void requestAnimationFrame(poll);
    if (hasMoved && tag.isConnected) on.rest?.();
    [isPolling, hasMoved] = [false, false];
  }

  function wake(): void {
    framesLeft = FRAMES_TO_REST;
    if (isPolling) return;
    [seen, isPolling] = [camera(), true];
    requestAnimationFrame(poll);
  }

  // Capturing, to read the camera before the tag moves it. A drag holds the pointer, so its moves come from anywhere.
  for (const type of ["pointermove", "pointerup", "pointercancel", "keydown", "wheel"])
    tag.addEventListener(type, wake, { capture: true, passive: true });
}
