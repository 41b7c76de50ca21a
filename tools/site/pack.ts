// Makes every build and the site's downloads. `npm start` runs it beside the server.

import { buildPackage } from "../build/package.ts";
import { writeDownloads } from "./downloads.ts";

await buildPackage({ keepsOld: true });
writeDownloads();
console.log("The downloads are ready.");
