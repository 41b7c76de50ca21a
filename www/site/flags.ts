// Each control on the flags' page is named after the attribute that it sets.

import { byId } from "./shared/dom.ts";

const halyard = byId<HTMLFormElement>("halyard");
function followControls(): void {
  for (const [name, value] of new FormData(halyard)) byId("flag").setAttribute(name, `${value}`);
}
halyard.addEventListener("input", followControls);
// A browser restores the controls on the way back to the page.
addEventListener("pageshow", followControls);
