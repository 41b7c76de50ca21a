// Runs before the scripts that import npm packages. Its arguments are more folders that have their own.

import { installIn } from "./install.ts";

for (const folder of [".", ...process.argv.slice(2)]) installIn(folder);
