// `npm run bench`; with `-- NAME…`, only those. It prints the rows of docs/performance.md.

import { cpus } from "node:os";
import { cloth } from "./cloth.js";
import { engines } from "./engines.js";
import { features } from "./features.js";
import { browser, server } from "./measure.js";
import { PEERS, weight } from "./peers.js";
import { captures, crowds, frames, mainThread, twelve } from "./scaling.js";

const BENCHMARKS = {
  weight,
  ...PEERS,
  cloth,
  frames,
  features,
  captures,
  twelve,
  crowds,
  engines,
  "main-thread": mainThread,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);

console.log(`Chromium ${browser.version()}, software rendering on ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n${name}`);
  if (name in BENCHMARKS) await BENCHMARKS[name]();
  else console.error(`There is no such benchmark. Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
}
await browser.close();
server.close();
