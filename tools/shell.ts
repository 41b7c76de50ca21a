import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Ends the script with a message for the person who ran it. */
export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

// On Windows, npm's commands are batch files.
const shell = process.platform === "win32";

/** Runs a command on this terminal, and ends the script if it fails. */
export function run(command: string, args: string[] = [], env: Record<string, string> = {}): void {
  const { status, error } = spawnSync(command, args, { stdio: "inherit", shell, env: { ...process.env, ...env } });
  if (status !== 0) fail(`${[command, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** What a command prints; it ends the script if the command fails. */
export function output(command: string, args: string[]): string {
  const { status, stdout } = spawnSync(command, args, {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    shell,
  });
  return status === 0 ? stdout : fail(`${[command, ...args].join(" ")} failed`);
}

/** What a command prints, or nothing if it is missing or fails. */
export function probe(command: string, args: string[]): string | undefined {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8", shell });
  return status === 0 ? stdout.trim() : undefined;
}

export const read = (path: string): string => readFileSync(path, "utf8");

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
