// `npm run build`; with `-- --debug`, a large wasm whose panics have messages.

import { buildPackage } from "./build/package.ts";
import { buildSite } from "./build/site.ts";

await buildPackage(process.argv.includes("--debug"));
await buildSite();
