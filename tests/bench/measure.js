// Pages to measure in, and the measures.

import { build } from "esbuild";
import { gzipSync } from "node:zlib";
import { launchChromium, newPage } from "../support/chromium.js";
import { serve } from "../support/server.js";

/** A page load is quick to measure and varies much, so it gets more rounds. */
export const LOADS = 11;

export const server = await serve();
export const browser = await launchChromium();
const cdp = await browser.newBrowserCDPSession();

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Serves a module from `pages/`, bundled and minified as a site would, and returns its URL. */
export async function bundled(name) {
  const entryPoints = [new URL(`pages/${name}.js`, import.meta.url).pathname];
  const { outputFiles } = await build({
    entryPoints,
    // One copy of three.js, for the peers and for `yuragi/three`.
    absWorkingDir: import.meta.dirname,
    alias: { three: "three", yuragi: "/dist/yuragi.js", "yuragi/three": "../../dist/scene/three.bundler.js" },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    external: ["/dist/*"],
  });
  serveGzipped(`/${name}.js`, outputFiles[0].contents);
  return `/${name}.js`;
}

export function serveGzipped(path, body) {
  const zipped = gzipSync(body, { level: 9 });
  server.routes[path] = (_, response) => response.setHeader("content-encoding", "gzip").end(zipped);
}

/** Runs in the page. It counts the frames that drew, the time in frame callbacks, long tasks and GPU memory. */
export function meter() {
  const seen = (window.seen = { frames: 0, callbacks: 0, callbackMs: 0, firstDraw: 0, longest: 0 });
  const [textures, canvases] = [new Map(), new Set()];
  let stamp, isInFrame;
  const after = (owner, name, note) => {
    const original = owner[name];
    if (!original) return;
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note.call(this, ...args);
      return result;
    };
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ["drawElements", "drawArrays"]) {
      after(prototype, name, () => {
        // Yuragi rehearses outside a frame, which nobody sees.
        if (isInFrame) seen.firstDraw ||= performance.now();
        if (stamp !== document.timeline.currentTime) seen.frames++;
        stamp = document.timeline.currentTime;
      });
    }
    const store = (gl, width, height) => textures.set(gl.getParameter(gl.TEXTURE_BINDING_2D), 4 * width * height);
    after(prototype, "texImage2D", function (...args) {
      if (args.length === 6) store(this, args[5].width, args[5].height);
      else store(this, args[3], args[4]);
    });
    after(prototype, "texStorage2D", function (_target, levels, _format, width, height) {
      store(this, width, height * (levels > 1 ? 4 / 3 : 1));
    });
    after(prototype, "deleteTexture", (texture) => textures.delete(texture));
  }
  after(HTMLCanvasElement.prototype, "getContext", function () {
    canvases.add(this);
  });
  seen.bytes = () =>
    [...textures.values(), ...[...canvases].map(({ width, height }) => 4 * width * height)].reduce((a, b) => a + b, 0);

  const request = requestAnimationFrame.bind(window);
  window.nextFrame = () => new Promise(request);
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const started = performance.now();
      isInFrame = true;
      callback(now);
      isInFrame = false;
      seen.callbacks++;
      seen.callbackMs += performance.now() - started;
    });
  if (PerformanceObserver.supportedEntryTypes.includes("longtask")) {
    const note = (list) =>
      list.getEntries().forEach(({ duration }) => (seen.longest = Math.max(seen.longest, duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  }
}

/** Gives `use` a fresh black page with this body and an empty cache. */
export async function withPage(body, { width = 1280, height = 720, pixelRatio = 1, megabits } = {}, use) {
  const context = await browser.newContext({ viewport: { width, height }, deviceScaleFactor: pixelRatio });
  try {
    const page = await newPage(context);
    page.setDefaultTimeout(180_000);
    page.on("pageerror", (error) => console.error(error));
    await page.addInitScript(meter);
    if (megabits) {
      const speed = (megabits * 1e6) / 8;
      const network = await context.newCDPSession(page);
      await network.send("Network.enable");
      await network.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 20,
        downloadThroughput: speed,
        uploadThroughput: speed,
      });
    }
    // Opening a window keeps the processor busy for a while.
    await page.waitForTimeout(500);
    server.routes["/bench"] = `<!doctype html><body style="margin:0;background:#000;overflow:hidden">${body}`;
    await page.goto(`${server.origin}/bench`, { waitUntil: "commit" });
    return await use(page);
  } finally {
    await context.close();
  }
}

/** Polling a page puts a large script into it, which would slow the load. So the page speaks up itself. */
export const SAY_WHEN_SHOWN = `<script>(async () => {
  while (!seen.firstDraw) await nextFrame();
  await nextFrame().then(nextFrame);
  console.info(performance.now());
})()</script>`;

export const shownAt = async (page) =>
  Number((await page.waitForEvent("console", (message) => message.type() === "info")).text());

/** CPU time of all the browser's processes for each drawn frame. WebGL runs on the CPU, so it includes shading. */
export async function frameCost(page, ms = 2000) {
  const sample = async () => {
    // Just after a frame, so that a slow one is not cut in two.
    const counts = await page.evaluate("nextFrame().then(() => [seen.frames])");
    const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
    return [1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0), ...counts];
  };
  await page.waitForFunction("window.seen?.frames > 3", null, { polling: 100 });
  await page.waitForTimeout(700);
  const start = await sample();
  await page.waitForTimeout(ms);
  await page.waitForFunction((least) => seen.frames >= least, start[1] + 6, { polling: 100 });
  const [cpu, frames] = (await sample()).map((value, i) => value - start[i]);
  return cpu / frames;
}

/** A measure for `race`: the cost of a frame of this page, once `start` has had it. */
export const cpu = (body, size, start) => () =>
  withPage(body, size, async (page) => {
    await start?.(page);
    return frameCost(page);
  });

/** Measures the two in turns, so that a drifting machine affects both, and prints the medians. */
export async function race(label, unit, peer, ours, rounds = 3) {
  const runs = [[], []];
  for (let round = 0; round < rounds; round++) {
    runs[0].push(await peer());
    runs[1].push(await ours());
  }
  const [theirs, mine] = runs.map(median);
  console.log(
    `| ${label} | ${theirs.toPrecision(3)} ${unit} | ${mine.toPrecision(3)} ${unit} | ${(theirs / mine).toFixed(1)}× |`.replace(
      /[\d.]+e\+\d/g,
      Number,
    ),
  );
}

/** A script that calls the default export of a module with these arguments. */
export const running = (url, ...args) =>
  `<script type="module">import run from "${url}"; run(...${JSON.stringify(args)})</script>`;
