/** Runs in the playground. Puts the preview in the window's corner, on whole pixels, or puts it back. */
export async function pinStage(isPinned) {
  document.querySelector("#pin")?.remove();
  const css = `.preview { z-index: 99 !important } #notice { display: none }
    #stage { position: fixed; inset: 0; width: calc(var(--width) * 1px); height: calc(var(--height) * 1px); border-radius: 0 }`;
  if (isPinned) document.head.append(Object.assign(document.createElement("style"), { id: "pin", textContent: css }));
  // Firefox can scroll by a part of a pixel, which shifts its screenshots.
  if (isPinned) scrollTo(0, 0);
  await window.nextFrames();
  await window.settled();
}
