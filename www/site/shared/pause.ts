import { pauseAll, playAll } from "yuragi";
import { byId } from "./dom.ts";

export const PAUSE_BUTTON = byId("pause");

export const isPaused = (): boolean => PAUSE_BUTTON.getAttribute("aria-pressed") === "true";

export function connectPauseButton(): void {
  PAUSE_BUTTON.addEventListener("click", () => {
    PAUSE_BUTTON.setAttribute("aria-pressed", `${!isPaused()}`);
    if (isPaused()) pauseAll();
    else playAll();
  });
}
