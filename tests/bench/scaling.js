// Each effect on its own: through a tag and mount(), small and large, alone and in crowds.

import { frameCost, LOADS, withPage } from "./measure.js";
import { tag, YURAGI } from "./pictures.js";

export const NAMES = ["flame", "distortion", "flag", "toon-fire", "kusudama"];

/** Keeps every distortion in the middle of a transition. */
const SCRUB = `<script>
  const scrub = (now) => {
    for (const each of window.handles ?? document.querySelectorAll("yuragi-distortion")) each.progress = 0.5 + 0.1 * Math.sin(now / 300);
    nextFrame().then(scrub);
  };
  if (document.querySelector("yuragi-distortion, .scrubbed")) nextFrame().then(scrub);
</script>`;

export const tags = (name, count, width, height) =>
  YURAGI + Array.from({ length: count }, () => tag(name, {}, `width:${width}px;height:${height}px`)).join("") + SCRUB;

function mounted(name, width, height) {
  const options = { distortion: { images: ["/photo-0.jpg", "/photo-1.jpg"] }, flag: { src: "/photo-0.jpg" } }[name];
  return `<canvas width="${width}" height="${height}" class="${name === "distortion" ? "scrubbed" : ""}"></canvas>${SCRUB}
    <script type="module">
      import { mount } from "/dist/yuragi.js";
      window.handles = [mount(document.querySelector("canvas"), "${name}", ${JSON.stringify(options)})];
    </script>`;
}

const UHD = { width: 3840, height: 2160 };
const CASES = {
  "tag, 64 px": (name) => [tags(name, 1, 64, 64)],
  "`mount()`, 64 px": (name) => [mounted(name, 64, 64)],
  "20 tags, 64 px": (name) => [tags(name, 20, 64, 64)],
  "200 tags, 64 px": (name) => [tags(name, 200, 64, 64)],
  "tag, 4K": (name) => [tags(name, 1, 3840, 2160), UHD],
  "`mount()`, 4K": (name) => [mounted(name, 3840, 2160), UHD],
};

export async function row(label, cell) {
  const cells = [];
  for (const name of NAMES) cells.push(await cell(name));
  console.log(`| ${label} | ${cells.join(" | ")} |`);
}

export async function frames() {
  for (const [label, scene] of Object.entries(CASES)) {
    await row(label, async (name) => {
      const [body, size] = scene(name);
      return (
        await withPage(body, size, async (page) => {
          await page.waitForLoadState();
          await page.evaluate("Promise.all([...document.body.children].map((each) => each.ready))");
          return frameCost(page, 1500);
        })
      ).toFixed(0);
    });
  }
}

export async function captures() {
  for (const options of [{ width: 64, height: 64 }, UHD, { width: 128, height: 128, frames: 64 }]) {
    await row(`\`capture()\`, ${options.frames ?? 1} × ${options.width} px`, (name) =>
      withPage(YURAGI + tag(name, { id: "it", paused: "" }, "width:64px;height:64px"), {}, async (page) => {
        await page.waitForLoadState();
        return page.evaluate(async (options) => {
          await it.ready;
          const started = performance.now();
          await it.capture(options);
          return Math.round(performance.now() - started);
        }, options);
      }),
    );
  }
}

export async function mainThread() {
  await row(`of ${LOADS} loads and first hovers, those with a task over 50 ms (the longest)`, async (name) => {
    const longest = [];
    while (longest.length < LOADS) {
      await withPage(YURAGI + tag(name, {}, "width:600px;height:400px"), {}, async (page) => {
        await page.waitForLoadState();
        await page.evaluate("document.body.lastElementChild.ready");
        await page.mouse.move(100, 100);
        await page.waitForTimeout(700);
        longest.push(await page.evaluate("seen.longest"));
      });
    }
    return longest.some(Boolean) ? `${longest.filter(Boolean).length} (${Math.max(...longest)} ms)` : 0;
  });
  await row("draws and frame callbacks in a second, paused", (name) =>
    withPage(YURAGI + tag(name, { paused: "" }), {}, async (page) => {
      await page.waitForFunction("window.seen?.frames");
      await page.waitForTimeout(1000);
      const before = await page.evaluate("seen.frames + seen.callbacks");
      await page.waitForTimeout(1000);
      return (await page.evaluate("seen.frames + seen.callbacks")) - before;
    }),
  );
}

/** Twelve moving tags, which share a context, beside the same twelve mounted on one each. */
export async function twelve() {
  for (const [name, options] of [
    ["flame", {}],
    ["flag", { src: "/photo-0.jpg" }],
  ]) {
    const mounts = `${'<canvas width="200" height="160" style="float:left"></canvas>'.repeat(12)}<script type="module">
      import { mount } from "/dist/yuragi.js";
      for (const canvas of document.querySelectorAll("canvas")) mount(canvas, "${name}", ${JSON.stringify(options)});
    </script>`;
    const cells = [];
    for (const body of [mounts, tags(name, 12, 200, 160)])
      cells.push(await withPage(body, { width: 800, height: 480 }, rateAndShare));
    console.log(`| twelve of the ${name} | ${cells.join(" | ")} |`);
  }
}

async function rateAndShare(page) {
  await page.waitForFunction("window.seen?.frames > 30", null, { polling: 100 });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  const sample = async () => {
    const { metrics } = await cdp.send("Performance.getMetrics");
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    return [metric("Timestamp"), metric("TaskDuration"), await page.evaluate("seen.frames")];
  };
  const start = await sample();
  await page.waitForTimeout(4000);
  const [seconds, busy, drawn] = (await sample()).map((value, i) => value - start[i]);
  return `${(drawn / seconds).toFixed(0)} | ${((100 * busy) / seconds).toFixed(0)}%`;
}

export async function crowds() {
  const flag = (i) =>
    `<div style="clear:both">${tag("flag", { src: "/www/pictures/flag.svg" }, `width:${[32, 48, 64, 96, 140][i % 5]}px`)}</div>`;
  const card = (i) => `<a href="#">${tag("distortion", {}, "width:380px;height:250px", i)}</a>`;
  for (const [label, length, markup] of [
    ["200 flags of mixed sizes", 200, flag],
    ["30 hover cards in links, under the pointer", 30, card],
  ]) {
    const figures = await withPage(YURAGI + Array.from({ length }, (_, i) => markup(i)).join(""), {}, async (page) => {
      await page.waitForFunction("window.seen?.frames");
      await page.mouse.move(200, 300);
      await page.waitForTimeout(2000);
      return page.evaluate(async () => {
        const [gaps, start, frames] = [[], performance.now(), seen.frames];
        for (let last = start; last < start + 4000; last += gaps.at(-1)) {
          await nextFrame();
          gaps.push(performance.now() - last);
          scrollBy(0, 0.4 * gaps.at(-1));
        }
        return [gaps.length / 4, Math.max(...gaps), (seen.frames - frames) / 4].map(Math.round);
      });
    });
    console.log(`| ${label} | ${figures.join(" | ")} |`);
  }
}
