// The fires on this page need no script. This is only its pause button and its switch of theme.

import * as yuragi from "yuragi";
import { byId } from "./shared/dom.ts";
import { highlight } from "./shared/highlight.ts";
import { connectPauseButton } from "./shared/pause.ts";

connectPauseButton(yuragi);
for (const code of document.querySelectorAll(".code code")) highlight(code);

const light = byId<HTMLInputElement>("light");
const followSwitch = (): unknown => document.body.classList.toggle("paper", light.checked);
light.addEventListener("change", followSwitch);
followSwitch();
