import { byId } from "./dom.ts";

export function connectPauseButton({ pauseAll, playAll }: Record<"pauseAll" | "playAll", () => void>): void {
  const button = byId("pause");
  button.addEventListener("click", () => {
    const isPausing = button.getAttribute("aria-pressed") !== "true";
    button.setAttribute("aria-pressed", `${isPausing}`);
    if (isPausing) pauseAll();
    else playAll();
  });
}
