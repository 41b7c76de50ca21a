// The distortion beside hover-effect, and its stir beside OGL's Flowmap.

import { bundled, cpu, LOADS, race, running, withPage } from "./measure.js";
import { tag, WANDERING, YURAGI } from "./pictures.js";

export async function hoverEffect() {
  const peer = await bundled("hover-effect");
  const pairs = (count, style) =>
    Array.from(
      { length: count },
      (_, i) => `<div data-pair="/photo-0.jpg?${i} /photo-1.jpg?${i}" style="float:left;${style}"></div>`,
    ).join("");
  const size = { width: 1000, height: 660, pixelRatio: 2 };
  const hover = async (page) => {
    await page.waitForFunction("window.seen?.frames");
    await page.waitForTimeout(1000);
    await page.mouse.move(200, 200);
  };
  // Long enough that all frames are of one transition; ours starts from its costliest part, the middle.
  const ours = `${YURAGI}${tag("distortion", { duration: 30, progress: 0.45, easing: "linear" })}<script>onpointermove = () => document.querySelector("yuragi-distortion").progress = null</script>`;
  await race(
    "distortion in transition, 1000 × 660 at pixel ratio 2 | hover-effect",
    "ms",
    cpu(pairs(1, "width:100vw;height:100vh") + running(peer, 30), size, hover),
    cpu(ours, size, hover),
  );

  const card = "width:320px;height:211px";
  const gallery = (body, shown, figure) => () =>
    withPage(body, {}, async (page) => {
      await page.waitForLoadState();
      await page.waitForFunction(shown);
      const frames = await page.evaluate("nextFrame().then(nextFrame).then(() => seen.frames)");
      await page.mouse.move(100, 100);
      await page.waitForFunction((frames) => seen.frames > frames, frames);
      return page.evaluate(`nextFrame().then(nextFrame).then(() => ${figure})`);
    });
  const theirs = [pairs(12, card) + running(peer, 1.5), "seen.bytes() > 24 * 1200 * 800 * 4"];
  const cards = Array.from({ length: 12 }, (_, i) => tag("distortion", {}, card, i)).join("");
  const mine = [
    YURAGI + cards,
    "Promise.all([...document.querySelectorAll('yuragi-distortion')].map((each) => each.ready))",
  ];
  await race(
    "12 pairs, loaded until a hover draws | hover-effect",
    "ms",
    gallery(...theirs, "performance.now()"),
    gallery(...mine, "performance.now()"),
    LOADS,
  );
}

export async function flowmap() {
  const peer = await bundled("flowmap");
  const ours = `${YURAGI}<yuragi-distortion style="width:100vw;height:100vh"><img src="/photo-0.jpg"></yuragi-distortion>`;
  for (const [width, height] of [
    [400, 500],
    [1280, 720],
  ]) {
    await race(
      `a stirred picture, ${width} × ${height} | OGL's Flowmap`,
      "ms",
      cpu(running(peer, "/photo-0.jpg") + WANDERING, { width, height }),
      cpu(ours + WANDERING, { width, height }),
    );
  }
}
