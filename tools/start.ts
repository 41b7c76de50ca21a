// `npm start`: builds what the pages need, and serves the site on loopback while the downloads are built.

import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { SITE_BUILDS } from "./build/builds.ts";
import { buildPackage } from "./build/package.ts";
import { buildPages } from "./build/site.ts";
import { fail } from "./shell.ts";

const DEFAULT_PORT = 8080;
const asked = process.env.PORT ? Number(process.env.PORT) : undefined;
if (asked !== undefined && !(Number.isInteger(asked) && asked >= 0 && asked < 65536)) {
  fail(`PORT is "${process.env.PORT}"; expected a number from 0 to 65535.`);
}

await buildPackage({ only: SITE_BUILDS });
await buildPages();

const packer = fork("tools/site/pack.ts");
const packed = once(packer, "exit");
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());
process.once("exit", () => packer.kill());

const files = sirv("www", { dev: true });
const server = createServer(async (request, response) => {
  if (request.url?.startsWith("/downloads/")) await packed;
  files(request, response);
});
server.on("listening", () => console.log(`Yuragi is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`));
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE" && asked === undefined) server.listen(0, "127.0.0.1");
  else fail(`Could not listen on port ${asked ?? DEFAULT_PORT} (${error.code}). Set PORT to another.`);
});
server.listen(asked ?? DEFAULT_PORT, "127.0.0.1");
