import { create } from "./dom.ts";

export async function fetchFile(url: string): Promise<Blob> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`Could not download ${url}. Check your connection, and try again.`);
  return response.blob();
}

function read(blob: Blob, how: "readAsDataURL" | "readAsText"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => reject(reader.error));
    reader[how](blob);
  });
}

export const dataUrlOf = (blob: Blob): Promise<string> => read(blob, "readAsDataURL");
/** `text()` would read every file as UTF-8, whatever its byte-order mark says. */
export const textOf = (blob: Blob): Promise<string> => read(blob, "readAsText");

/** Replaces what `status` says. The links to `files` stay, for a browser that lets only one download through. */
export function report(status: HTMLElement, text: string, files: File[] = []): void {
  for (const { href } of status.querySelectorAll("a")) URL.revokeObjectURL(href);
  const links = files.map((file) => create("a", { href: URL.createObjectURL(file), download: file.name }, file.name));
  status.replaceChildren(text, ...links);
  for (const link of links) link.click();
}
