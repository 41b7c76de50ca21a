// The fires on this page need no script. This is only its switch of theme.

import { byId } from "./shared/dom.ts";

const light = byId<HTMLInputElement>("light");
const followSwitch = (): unknown => document.body.classList.toggle("paper", light.checked);
light.addEventListener("change", followSwitch);
followSwitch();
