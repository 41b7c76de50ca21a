// The visitor's own pictures. They are kept in this browser's IndexedDB, and never leave it.

import { createStore, del, set, values } from "idb-keyval";
import { loadPicture } from "../shared/pictures.ts";
import { notify } from "./notice.ts";

const MOST_PICTURES = 50;
const MOST_MEGABYTES = 50;

interface Stored {
  /** The file's, with a number if another picture had it first. */
  name: string;
  blob: Blob;
  /** Its width over its height. */
  aspect: number;
  addedAt: number;
}

export interface OwnPicture extends Stored {
  url: string;
}

const store = createStore("yuragi-playground", "pictures");
const pictures = new Map<string, OwnPicture>();

/** What a setup calls it, where it would call a sample by its URL. */
const keyOf = (name: string): string => `own:${name}`;

export const isOwn = (picture: string): boolean => picture.startsWith(keyOf(""));
export const ownPicture = (picture: string): OwnPicture | undefined => pictures.get(picture);
export const ownPictures = (): string[] => [...pictures.keys()];
/** For use on this page. */
export const localUrl = (picture: string): string => ownPicture(picture)?.url ?? picture;

/** Puts the files' names in place of their URLs, which mean nothing to the visitor. */
export const withFileNames = (message: string): string =>
  [...pictures.values()].reduce((text, { url, name }) => text.split(url).join(`“${name}”`), message);

function shelve(stored: Stored): string {
  pictures.set(keyOf(stored.name), { ...stored, url: URL.createObjectURL(stored.blob) });
  return keyOf(stored.name);
}

export async function restorePictures(): Promise<void> {
  // A browser that has no storage says so when a picture is added.
  const stored = await values<Stored>(store).catch(() => []);
  stored.toSorted((a, b) => a.addedAt - b.addedAt).forEach(shelve);
}

async function read(file: File): Promise<Omit<Stored, "addedAt">> {
  const { name, size, type } = file;
  if (size > MOST_MEGABYTES * 1e6) throw new Error(`“${name}” is over the limit of ${MOST_MEGABYTES} MB.`);
  const url = URL.createObjectURL(file);
  try {
    // A copy, since a File stops working when the one on disk moves.
    const blob = new Blob([await file.arrayBuffer()], { type });
    const { naturalWidth, naturalHeight } = await loadPicture(url);
    // An <img> shows what there is of a file that was cut off, and WebGL does not.
    if (type !== "image/svg+xml") (await createImageBitmap(blob, { resizeWidth: 1 })).close();
    return { name, blob, aspect: naturalWidth / naturalHeight || 1 };
  } catch {
    throw new Error(`“${name}” is cut off, or is no picture that this browser can open. Try a PNG, JPEG, WebP or SVG.`);
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function isSame(a: Blob, b: Blob): Promise<boolean> {
  return a.size === b.size && !indexedDB.cmp(await a.arrayBuffer(), await b.arrayBuffer());
}

async function keep(picture: Omit<Stored, "addedAt">): Promise<string> {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? picture.name : picture.name.replace(/(\.\w+)?$/, `-${copy}$1`);
    // Most disks ignore case.
    const namesake = [...pictures.values()].find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (namesake && (await isSame(namesake.blob, picture.blob))) return keyOf(namesake.name);
    if (namesake) continue;
    const stored = { ...picture, name, addedAt: Date.now() };
    const key = shelve(stored);
    await set(name, stored, store).catch(() =>
      notify(`This browser would not store “${name}”, so a reload will lose it.`),
    );
    return key;
  }
}

/** Takes all of the files, or else none and rejects with one message. */
export async function addPictures(files: File[]): Promise<string[]> {
  if (pictures.size + files.length > MOST_PICTURES)
    throw new Error(`The playground keeps up to ${MOST_PICTURES} of your pictures. Remove some, or add fewer.`);
  const [readings, added] = [[], []] as [Omit<Stored, "addedAt">[], string[]];
  // One at a time, as a decoded photograph is large.
  for (const file of files) readings.push(await read(file));
  for (const picture of readings) added.push(await keep(picture));
  return added;
}

export async function forgetPicture(picture: string): Promise<void> {
  const { name, url } = pictures.get(picture)!;
  pictures.delete(picture);
  URL.revokeObjectURL(url);
  await del(name, store);
}
