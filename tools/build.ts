// `npm run build`; with `-- --debug`, a large wasm whose panics have messages, with `-- --no-site` just the package,
// and with `-- --only=flag,scene` just those builds of it.

import { buildPackage } from "./build/package.ts";
import { buildSite } from "./build/site.ts";

const only = process.argv.find((argument) => argument.startsWith("--only="));
await buildPackage({ isDebug: process.argv.includes("--debug"), only: only?.slice("--only=".length).split(",") });
if (!only && !process.argv.includes("--no-site")) await buildSite();
