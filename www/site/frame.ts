// What every page does: its pause button, its code blocks, and stills where nothing can be drawn.

import { highlight } from "./shared/highlight.ts";
import { connectPauseButton } from "./shared/pause.ts";
import { showPostersOnFailure } from "./shared/posters.ts";

connectPauseButton();
showPostersOnFailure(new URL("../pictures/posters/", import.meta.url));
for (const code of document.querySelectorAll(".code code")) highlight(code);
