// Messages for the page's developer. Each is logged once, however many tags or frames meet it.

const logged = new Set<string>();

function isNew(message: string): boolean {
  if (logged.size > 1000) logged.clear();
  return !logged.has(message) && !!logged.add(message);
}

export function warn(message: string): void {
  if (isNew(message)) console.warn(message);
}

export function log(error: Error): void {
  if (isNew(error.message)) console.error(error);
}

/** An error of the whole page, as opposed to one tag. */
export const fault = (message: string, cause?: unknown): Error => new Error(`Yuragi: ${message}`, { cause });

export function missingPart(cause: unknown): never {
  throw fault("could not download a part of it; serve the folder `parts` beside yuragi.js", cause);
}

export const ignore = (): undefined => {};
