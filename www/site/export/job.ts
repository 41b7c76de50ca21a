import type { Tag } from "../playground/effects.ts";
import type { Setup } from "../playground/setup.ts";

/** Around each frame of a sheet, so that a scaled sprite does not show its neighbour. */
export const PADDING = 2;

/** What is asked for. */
export interface Request {
  width: number;
  height: number;
  seconds: number;
  fps: number;
  isTransparent: boolean;
}

export interface Job extends Request {
  /** As the preview has it. */
  setup: Setup;
  /** The preview, which the visitor may go on changing while an export runs. */
  tag: Tag;
  /** For the files, without an extension. */
  name: string;
  /** The CSS colour behind a file that is not transparent. */
  backdrop: string;
  signal: AbortSignal;
  onProgress(done: number): void;
}

export type Encoder = (job: Job) => Promise<File[]>;

export const frameCount = ({ seconds, fps }: Pick<Request, "seconds" | "fps">): number => Math.round(seconds * fps);

/** The most nearly square grid of frames, which is the one most likely to fit the limit. */
export function sheetGrid(request: Request): { columns: number; width: number; height: number } {
  const count = frameCount(request);
  const grids = Array.from({ length: count }, (_, i) => ({
    columns: i + 1,
    width: (i + 1) * (request.width + 2 * PADDING),
    height: Math.ceil(count / (i + 1)) * (request.height + 2 * PADDING),
  }));
  return grids.toSorted((a, b) => Math.max(a.width, a.height) - Math.max(b.width, b.height))[0]!;
}
