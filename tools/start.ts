// `npm start`: builds, then serves the site on loopback.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { SITE_BUILDS } from "./build/builds.ts";
import { buildPackage } from "./build/package.ts";
import { buildSite } from "./build/site.ts";
import { fail } from "./shell.ts";

const DEFAULT_PORT = 8080;
const asked = process.env.PORT ? Number(process.env.PORT) : undefined;
if (asked !== undefined && !(Number.isInteger(asked) && asked >= 0 && asked < 65536)) {
  fail(`PORT is "${process.env.PORT}"; expected a number from 0 to 65535.`);
}

await buildPackage({ only: SITE_BUILDS });
await buildSite();

const server = createServer(sirv("www", { dev: true }));
server.on("listening", () => console.log(`Yuragi is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`));
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE" && asked === undefined) server.listen(0, "127.0.0.1");
  else fail(`Could not listen on port ${asked ?? DEFAULT_PORT} (${error.code}). Set PORT to another.`);
});
server.listen(asked ?? DEFAULT_PORT, "127.0.0.1");
