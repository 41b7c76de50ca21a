/** Work gives way to the page after this long. */
const TURN_MS = 10;

let turn: [ends: number, over: Promise<void>] | undefined;

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Runs `work` soon, but in a later task if others have used this one up. */
export async function inTurn<T>(work: () => T): Promise<T> {
  // Never within the caller, which may be in the middle of a change.
  await Promise.resolve();
  // oxlint-disable-next-line no-unmodified-loop-condition -- it changes during the wait
  while (turn && performance.now() > turn[0]) await turn[1];
  turn ??= [performance.now() + TURN_MS, nextTask().then(() => (turn = undefined))];
  return work();
}
