// A whole page in a zip, which works from a server and from disk.

import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import { dataUrlOf, fetchFile } from "../../shared/files.ts";
import { titleOf } from "../../shared/names.ts";
import { BACKDROPS } from "../backdrops.ts";
import { takesPicture } from "../effects.ts";
import { ownPicture } from "../own-pictures.ts";
import type { Setup } from "../setup.ts";
import { htmlOf } from "./dialects.ts";
import { literal } from "./print.ts";

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());
const urlOf = (picture: string): string =>
  ownPicture(picture) ? encodeURIComponent(ownPicture(picture)!.name) : picture;

const pageOf = (setup: Setup): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(setup.effect)}</title>
<link rel="stylesheet" href="yuragi.css">
<style>
  body { display: grid; grid-template-columns: 100%; place-items: center; min-height: 100vh; margin: 0 }
  body { background: ${BACKDROPS[setup.backdrop]!.ground}; color: ${BACKDROPS[setup.backdrop]!.text} }
</style>

${htmlOf(setup, urlOf)}

<!-- Opened from disk, a browser loads no modules and keeps picture files from WebGL, so from-disk.js has both built in.
     On a server, all that you need here is <script type="module" src="yuragi.js"></script>. -->
<script>
  const source = location.protocol === "file:" ? { src: "from-disk.js" } : { src: "yuragi.js", type: "module" };
  document.head.append(Object.assign(document.createElement("script"), source));
</script>
</html>
`;

/** Puts each picture's data in place of its URL, before the tag is defined. */
async function picturesScript(setup: Setup, files: Map<string, Blob>): Promise<string> {
  const data = await Promise.all([...files].map(async ([picture, blob]) => [urlOf(picture), await dataUrlOf(blob)]));
  const attributes = new Set(["src", ...setup.effect.options.filter(takesPicture).map(({ name }) => name)]);
  return `// Yuragi and this page's pictures, for when it is opened from disk. A server has no need of this file.
for (const [url, data] of ${JSON.stringify(data)})
  for (const name of ${literal([...attributes])})
    for (const element of document.querySelectorAll(\`[\${name}="\${url}"]\`)) element.setAttribute(name, data);
`;
}

export async function pageZip(setup: Setup): Promise<File> {
  const name = `yuragi-${setup.effect.name}`;
  const [build, ...blobs] = await Promise.all([
    fetchFile(`downloads/${name}.zip`).then(bytesOf),
    ...setup.pictures.map((picture) => ownPicture(picture)?.blob ?? fetchFile(picture)),
  ]);
  const pictures = new Map(setup.pictures.map((picture, i) => [picture, blobs[i]!]));
  const { "yuragi.inline.js": inline, ...served } = unzipSync(build);

  const files: Zippable = {};
  // Photographs are as small as they get.
  for (const [picture, blob] of pictures)
    files[ownPicture(picture)?.name ?? picture] = [await bytesOf(blob), { level: 0 }];
  Object.assign(files, served, {
    "index.html": strToU8(pageOf(setup)),
    "from-disk.js": [strToU8((await picturesScript(setup, pictures)) + strFromU8(inline!)), { level: 1 }],
  });
  return new File([zipSync(files) as Uint8Array<ArrayBuffer>], `${name}-page.zip`, { type: "application/zip" });
}
