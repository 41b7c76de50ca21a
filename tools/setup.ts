// Runs before the scripts that import npm packages.

import { installIn } from "./install.ts";

installIn(".");
