// The visitor's own pictures. They are only ever blob: URLs, so they never leave the browser.

import { create } from "../shared/dom.ts";

const names = new Map<string, string>();

/** The file's name, if `url` is one of the visitor's pictures. */
export const ownName = (url: string): string | undefined => names.get(url);

/** Gives a URL for each file, or rejects with one message if any of them is not a picture. */
export async function openPictures(files: File[]): Promise<string[]> {
  const urls = files.map((file) => URL.createObjectURL(file));
  const results = await Promise.allSettled(urls.map(loadPicture));
  const broken = files[results.findIndex(({ status }) => status === "rejected")];
  if (broken) {
    for (const url of urls) URL.revokeObjectURL(url);
    throw new Error(`“${broken.name}” is not a picture that this browser can open. Try a PNG, JPEG, WebP or SVG.`);
  }
  urls.forEach((url, i) => names.set(url, files[i]!.name));
  return urls;
}

/** By its events, since `decode()` rejects a sound photograph that is very large. */
export function loadPicture(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = create("img", { src });
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => reject(new Error("A picture did not load.")));
  });
}

export function watchDrops(use: (files: File[]) => void): void {
  const mark = (isOver: boolean): boolean => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (mark(!!event.dataTransfer?.types.includes("Files"))) event.preventDefault();
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    use(files);
  });
}
