// Pictures for the benchmarks, served beside the tests' fixtures.

import { bundled, server, withPage } from "./measure.js";

export const YURAGI = '<script type="module" src="/dist/yuragi.js"></script>';

async function photographs(page) {
  await page.waitForLoadState();
  return page.evaluate(() => {
    const jpeg = async (name) => {
      const image = Object.assign(new Image(), { src: `/www/pictures/${name}.svg` });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 800 });
      canvas.getContext("2d").drawImage(image, 0, 0, 1200, 800);
      return canvas.toDataURL("image/jpeg").split(",")[1];
    };
    return Promise.all(["lake-day", "lake-night"].map(jpeg));
  });
}

// Peers get the very textures that Yuragi generates.
const url = await bundled("textures");
const generated = await withPage("", {}, (page) =>
  page.evaluate(`import("${url}").then(({ generated }) => generated())`),
);
for (const [i, name] of ["profile", "flame-noise", "tongues"].entries())
  server.routes[`/${name}.png`] = Buffer.from(generated[i].split(",")[1], "base64");

for (const [i, base64] of (await withPage("", {}, photographs)).entries()) {
  const jpeg = Buffer.from(base64, "base64");
  server.routes[`/photo-${i}.jpg`] = (_, response) =>
    response.writeHead(200, { "content-type": "image/jpeg", "cache-control": "max-age=600" }).end(jpeg);
}

const attributes = (options) =>
  Object.entries(options)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");

/** Markup for a tag. Each `copy` of a distortion has pictures of its own, as in a gallery. */
export function tag(name, options = {}, size = "width:100vw;height:100vh", copy = 0) {
  const children = name === "distortion" ? `<img src="/photo-0.jpg?${copy}"><img src="/photo-1.jpg?${copy}">` : "";
  const src = name === "flag" ? 'src="/photo-0.jpg"' : "";
  return `<yuragi-${name} ${attributes(options)} ${src} style="float:left;${size}">${children}</yuragi-${name}>`;
}

/** Draws a figure of eight over most of the page's first element, at a hand's pace. */
export const WANDERING = `<script>(async () => {
  for (;;) {
    const turn = (await nextFrame()) / 500;
    const { width, height } = document.querySelector("div, canvas, yuragi-distortion")?.getBoundingClientRect() ?? {};
    const [clientX, clientY] = [width * (0.5 + 0.35 * Math.sin(turn)), height * (0.5 + 0.3 * Math.sin(2 * turn))];
    if (width) document.body.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, bubbles: true }));
  }
})()</script>`;
