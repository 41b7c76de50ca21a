import { notify } from "./notice.ts";

const CONFIRMATION_MS = 1500;

export function connectCopyButton(button: HTMLElement, text: () => string): void {
  const label = button.textContent;
  button.ariaLive = "polite";
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), CONFIRMATION_MS);
    } catch {
      notify("This browser did not allow copying. Select the code, or the link in the address bar, and copy that.");
    }
  });
}
