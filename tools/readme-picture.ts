// Draws docs/effects.png with the built package: `npm run build && node tools/readme-picture.ts`.

import { inStudio } from "./site/studio.ts";

const PAGE = `<style>
  body { display: grid; grid-template: 300px 300px / 620px 600px 320px; gap: 12px; margin: 18px; background: #0c0f22 }
  div { position: relative; display: grid; grid-template: 100% / 100%; place-items: center; overflow: hidden;
    border-radius: 10px; background: #06081a }
  div > * { width: 100%; height: 100% }
  div::after { content: attr(title); position: absolute; inset: 12px auto auto 12px; z-index: 2; padding: 3px 10px;
    border-radius: 6px; background: #06081acc; color: #faf1df; font: 17px "Noto Sans Mono", monospace }
  h1 { height: auto; margin: 95px 0 0; color: #faf1df; font: 900 118px/1 system-ui; text-align: center }
</style>
<div title="<yuragi-flame burn>"><h1><yuragi-flame burn sparks paused time="3">Yuragi</yuragi-flame></h1></div>
<div title="<yuragi-distortion>">
  <yuragi-distortion preset="ripple" progress="0.38" style="min-height: 0">
    <img src="pictures/lake-day.svg"><img src="pictures/lake-night.svg">
  </yuragi-distortion>
</div>
<div title="<yuragi-flag>" style="grid-row: span 2; background: linear-gradient(#2a3c8f, #f0a57c)">
  <yuragi-flag fabric="simulated" paused time="2" src="pictures/flag.svg" style="height: 90%; align-self: end"></yuragi-flag>
</div>
<div title="<yuragi-flame>" style="display: flex; padding: 40px 10px 14px">
  ${["candle", "torch", "bonfire", "gas"].map((preset) => `<yuragi-flame preset="${preset}" paused time="7.3"></yuragi-flame>`).join("")}
</div>
<section style="display: grid; grid-template: 100% / 1fr 1fr; gap: inherit">
  <div title="<yuragi-toon-fire>"><yuragi-toon-fire sparks paused time="2" style="height: 80%; margin-top: 30px"></yuragi-toon-fire></div>
  <div title="<yuragi-kusudama>"><yuragi-kusudama paused time="0.5" style="height: 76%; margin-top: 36px"></yuragi-kusudama></div>
</section>`;

await inStudio(async (visit) => void (await (await visit(PAGE, 1600, 648)).screenshot({ path: "docs/effects.png" })));
