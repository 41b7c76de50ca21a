// Draws docs/effects.png with the built package: `npm run build && npx tsx tools/readme-picture.ts`.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { launchChromium } from "../tests/support/chromium.js";

const OUTPUT = "docs/effects.png";
const PAGE = `<!doctype html>
<script type="module" src="dist/yuragi.js"></script>
<style>
  body { display: grid; grid-template: 340px auto / 220px 390px 340px 240px 290px; gap: 18px 16px; align-items: center;
    justify-content: center; margin: 22px 0; background: #0c0f22; color: #a9adc6; font: 19px "Noto Sans Mono", monospace; text-align: center }
  body > :not(span) { width: 100%; height: 294px }
</style>
<yuragi-flame paused time="7.3" style="height: 360px; margin-top: -40px"></yuragi-flame>
<yuragi-distortion progress="0.53" style="height: 260px; border-radius: 8px">
  <img src="pictures/lake-day.svg"><img src="pictures/lake-night.svg">
</yuragi-distortion>
<yuragi-flag paused time="2" src="pictures/flag.svg"></yuragi-flag>
<yuragi-toon-fire paused time="2"></yuragi-toon-fire>
<yuragi-kusudama paused time="0.5"></yuragi-kusudama>
<span>flame</span><span>distortion</span><span>flag</span><span>toon-fire</span><span>kusudama</span>`;

const files = sirv("www", { dev: true });
const server = createServer((request, response) =>
  request.url === "/" ? response.setHeader("content-type", "text/html").end(PAGE) : files(request, response),
);
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1600, height: 430 } });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await page.evaluate("Promise.all([...document.body.children].map((tag) => tag.ready))");
  await page.screenshot({ path: OUTPUT });
} finally {
  await browser.close();
  server.close();
}
