/** Hands on files that are dropped or pasted anywhere on the page. A shader that is pasted outside a field is one too. */
export function watchDrops(use: (files: File[]) => void): void {
  const mark = (isOver: boolean): boolean => document.body.classList.toggle("dropping", isOver);
  const take = (event: Event, transfer: DataTransfer | null): void => {
    mark(false);
    if (!transfer?.files.length) return;
    event.preventDefault();
    use([...transfer.files]);
  };
  addEventListener("dragover", (event) => {
    if (mark(!!event.dataTransfer?.types.includes("Files"))) event.preventDefault();
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || mark(false));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    // Words from an office program come with a picture of themselves.
    if (text && (event.target as Element).matches?.("[type=text], textarea")) return;
    if (text && /\btransition\s*\(/.test(text)) use([new File([text], "What you pasted", { type: "text/plain" })]);
    else take(event, event.clipboardData);
  });
}
