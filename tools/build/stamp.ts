// Saves a slow step of the build from being done again on the same inputs.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { read, write } from "../shell.ts";

export const TARGET_DIR = process.env.CARGO_TARGET_DIR ?? "target";

const filesIn = (path: string): string[] =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];

/** `folder` is where the step keeps what it makes, from these files or folders and from `more`. */
export function stampOf(folder: string, sources: string[], more: string): { isCurrent: boolean; renew(): void } {
  const path = join(folder, "stamp");
  const hash = sources
    .flatMap(filesIn)
    .reduce((sum, file) => sum.update(file).update(readFileSync(file)), createHash("sha1").update(more))
    .digest("hex");
  return { isCurrent: existsSync(path) && read(path) === hash, renew: () => write(path, hash) };
}
