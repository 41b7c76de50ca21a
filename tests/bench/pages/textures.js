import "yuragi";
import { catchTextures } from "../../../www/site/bench/textures.ts";

/** The classic flame's profile and noise, and the toon fire's noise, as data URLs. */
export async function generated() {
  const caught = await catchTextures(async () => {
    for (const name of ["flame", "toon-fire"])
      await Object.assign(document.createElement(`yuragi-${name}`), { preset: "classic" }).ready;
  });
  // A single pixel only stands in for a picture.
  return caught
    .filter(({ width }) => width > 1)
    .map((pixels) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: pixels.width, height: pixels.height });
      canvas.getContext("2d").putImageData(pixels, 0, 0);
      return canvas.toDataURL();
    });
}
