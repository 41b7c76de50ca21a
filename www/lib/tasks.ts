// Giving way to the page.

/** Work gives way after this long. */
const BURST_MS = 10;

let burst: [ends: number, over: Promise<void>] | undefined;

export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (!document.hidden) return void setTimeout(resolve);
    // A hidden tab holds each timer back for a second, but not a message.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Runs `work` soon, but in a later task if others have used this one up. */
export async function whenFree<T>(work: () => T): Promise<T> {
  // Never within the caller, which may be in the middle of a change.
  await Promise.resolve();
  // oxlint-disable-next-line no-unmodified-loop-condition -- it changes during the wait
  while (burst && performance.now() > burst[0]) await burst[1];
  burst ??= [performance.now() + BURST_MS, nextTask().then(() => (burst = undefined))];
  return work();
}

/** Settles as `promise` does, or rejects as soon as `signal` is aborted. */
export function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal!.reason);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    if (signal?.aborted) abort();
    else signal?.addEventListener("abort", abort);
  });
}
