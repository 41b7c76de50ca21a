import type { DescribedEffect } from "../describe.ts";
import { read } from "../shell.ts";

/** As the package that was last built declares them. */
export const builtEffects = (): DescribedEffect[] => JSON.parse(read("dist/options.json"));
