import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";

// WebGL on the CPU, so that pixels are the same with a GPU and without. Compositing through it would only be slow.
const ARGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"];
const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const onPath = NAMES.map((name) => spawnSync("which", [name], { encoding: "utf8" }).stdout?.trim());
  const path = [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find((each) => each && existsSync(each));
  if (path) return path;
  throw new Error(
    "The tests need Chromium. Run `npx playwright-core install chromium` or `sudo apt-get install chromium`, or set CHROMIUM to its path.",
  );
}

export const launchChromium = (args = ARGS) => chromium.launch({ executablePath: findChromium(), args });
