const FRAMES_TO_REST = 6;

export interface Angles {
  yaw: number;
  pitch: number;
}

/** From -180 up to 180 degrees. */
export const wrapDegrees = (degrees: number): number => degrees - 360 * Math.floor((degrees + 180) / 360);

/** Follows a tag's camera through a drag and the glide after it. A tag has no event for that, so this polls. */
export function watchCamera(tag: HTMLElement & Angles, on: { move?(): void; rest?(): void }): void {
  const angles = (): string => `${tag.yaw} ${tag.pitch}`;
  let [seen, framesLeft, hasMoved, isHeld] = ["", 0, false, false];

  function poll(): void {
    if (angles() !== seen) {
      [seen, framesLeft, hasMoved] = [angles(), FRAMES_TO_REST, true];
      on.move?.();
    }
    if (tag.isConnected && (isHeld || --framesLeft > 0)) return void requestAnimationFrame(poll);
    if (hasMoved && tag.isConnected) on.rest?.();
    [framesLeft, hasMoved] = [0, false];
  }

  function wake({ type }: Event): void {
    isHeld = type === "pointerdown";
    if (!framesLeft) {
      seen = angles();
      requestAnimationFrame(poll);
    }
    framesLeft = FRAMES_TO_REST;
  }

  // Capturing, to read the angles before the tag changes them.
  for (const type of ["pointerdown", "pointerup", "pointercancel", "pointerleave", "keydown"])
    tag.addEventListener(type, wake, true);
}
