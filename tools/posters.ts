// Draws the site's stills, in www/pictures/posters: `npm run build && node tools/posters.ts`.

import type { Page } from "playwright-core";
import { write } from "./shell.ts";
import { builtEffects } from "./site/effects.ts";
import { inStudio } from "./site/studio.ts";

const EXAMPLES = ["hot-sauce", "shop", "flags", "campfire", "how-the-flame-works", "minimal"];
const MASTHEAD_PX = 72;

async function keep(page: Page, name: string, png: Buffer, width?: number): Promise<void> {
  const bytes = await page.evaluate(
    async ({ source, width }) => {
      const picture = await createImageBitmap(await (await fetch(source)).blob(), {
        resizeWidth: width,
        resizeQuality: "high",
      });
      const canvas = new OffscreenCanvas(picture.width, picture.height);
      canvas.getContext("2d")!.drawImage(picture, 0, 0);
      return [
        ...new Uint8Array(await (await canvas.convertToBlob({ type: "image/webp", quality: 0.8 })).arrayBuffer()),
      ];
    },
    { source: `data:image/png;base64,${png.toString("base64")}`, width },
  );
  write(`www/pictures/posters/${name}.webp`, new Uint8Array(bytes));
}

await inStudio(async (visit) => {
  // The other effects have a picture of their own to show.
  for (const { name, presets, size } of builtEffects().filter(({ hasSlides }) => !hasSlides)) {
    for (const preset of ["default", ...(name === "flag" ? [] : Object.keys(presets))]) {
      const tag = `<yuragi-${name} preset="${preset}" paused time="7.3" style="position: fixed; inset: 0"></yuragi-${name}>`;
      const page = await visit(tag, ...size);
      await keep(page, `${name}-${preset}`, await page.screenshot({ omitBackground: true }));
    }
  }
  for (const name of EXAMPLES) {
    const width = name === "minimal" ? 920 : 1200;
    const page = await visit(`${name}.html`, width, 0.625 * width + MASTHEAD_PX);
    const clip = { x: 0, y: name === "minimal" ? 0 : MASTHEAD_PX, width, height: 0.625 * width };
    // For the three.js scene, which has no tag to wait for.
    await page.waitForTimeout(3000);
    await keep(page, `page-${name}`, await page.screenshot({ clip }), 720);
    if (name === "campfire") await keep(page, name, await page.locator("#scene").screenshot());
  }
});
