// The pictures on this page need no script. This is only its pause button and the colours of its code.

import * as yuragi from "yuragi";
import { highlight } from "./shared/highlight.ts";
import { connectPauseButton } from "./shared/pause.ts";

connectPauseButton(yuragi);
for (const code of document.querySelectorAll(".code code")) highlight(code);
