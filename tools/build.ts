// `npm run build`; with `-- --debug`, a large wasm whose panics have messages, and with `-- --only=flag,scene`
// just those builds.

import { buildPackage } from "./build/package.ts";
import { buildSite } from "./build/site.ts";

const only = process.argv.find((argument) => argument.startsWith("--only="));
await buildPackage({ isDebug: process.argv.includes("--debug"), only: only?.slice("--only=".length).split(",") });
if (!only) await buildSite();
