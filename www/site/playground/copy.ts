import { messageOf } from "../shared/dom.ts";
import { notify } from "./notice.ts";

const CONFIRMATION_MS = 1500;

export function connectCopyButton(button: HTMLElement, text: () => Promise<string>): void {
  const label = button.textContent;
  let timer: ReturnType<typeof setTimeout> | undefined;
  button.ariaLive = "polite";
  button.addEventListener("click", async () => {
    clearTimeout(timer);
    button.textContent = label;
    const blob = text().then((copied) => new Blob([copied], { type: "text/plain" }));
    try {
      // Safari lets only the click itself copy, so the text is promised.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      button.textContent = "Copied";
      timer = setTimeout(() => (button.textContent = label), CONFIRMATION_MS);
    } catch {
      const refusal =
        "This browser did not allow copying. Select the code, or the link in the address bar, and copy that.";
      notify(await blob.then(() => refusal, messageOf));
    }
  });
}
