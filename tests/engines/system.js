// Finds the browsers' programs, and gives them a screen.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";

const INSTALL = "sudo apt-get install firefox-esr webkit2gtk-driver xvfb libgl1-mesa-dri";

/** The path in the environment's `variable`, or else of the first of `names` on the PATH. */
export function findProgram(variable, ...names) {
  for (const name of process.env[variable] ? [process.env[variable]] : names) {
    const path = spawnSync("which", [name], { encoding: "utf8" }).stdout?.trim();
    if (path) return path;
  }
  throw new Error(
    `The engine tests need ${names[0]}. On Debian, run \`${INSTALL}\`, or set ${variable} to its path. ` +
      "They need Linux; elsewhere, run the rest with `npm test -- lint native browser package`.",
  );
}

/** Starts a program in a process group of its own, so that `stop()` ends its children too. */
export function start(program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", detached: true, ...options });
  const exited = once(child, "exit");
  const signal = () => {
    try {
      process.kill(-child.pid);
    } catch {
      // It has ended already.
    }
  };
  // A group of its own does not hear Ctrl+C.
  const interrupt = () => process.exit(1);
  process.on("exit", signal).on("SIGINT", interrupt).on("SIGTERM", interrupt);
  async function stop() {
    process.off("exit", signal).off("SIGINT", interrupt).off("SIGTERM", interrupt);
    signal();
    await exited;
  }
  return { child, exited, stop };
}

/** A virtual screen, since neither browser has WebGL when headless. `env` is for the programs that show on it. */
export async function startDisplay(width, height) {
  const args = ["-displayfd", "1", "-screen", "0", `${width}x${height}x24`, "-nolisten", "tcp"];
  const { child, exited, stop } = start(findProgram("XVFB", "Xvfb"), args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await Promise.race([once(child.stdout, "data"), exited.then(() => [])]);
  if (!number) throw new Error(`Xvfb did not start; run \`Xvfb ${args.join(" ")}\` to see why.`);
  const env = { ...process.env, DISPLAY: `:${parseInt(number)}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  delete env.WAYLAND_DISPLAY;
  return { env, stop };
}
