// What each further ability costs: through a tag, mount() and three.js, small and large, alone and in crowds.

import { bundled, cpu, running, server } from "./measure.js";
import { WANDERING, YURAGI } from "./pictures.js";

server.routes["/wipe.glsl"] =
  "vec4 transition(vec2 uv) { return mix(getFromColor(uv + .1 * progress * sin(9. * uv.yx)), getToColor(uv), progress); }";
const [FIRST, SECOND] = [0, 1].map((i) => `/photo-${i}.jpg`);
const figure = (src) => `<figure><img src="${src}"><figcaption>Sale</figcaption></figure>`;
const CHANGING = { duration: 60, easing: "linear" };

/** A tag's name and options, and its children where they are not just its `images`. */
const FEATURES = {
  "flame, `burn`": ["flame", { burn: true }, "Hot"],
  "flame, wall with `sparks` and `glow`": ["flame", { shape: "wall", sparks: 1, glow: 1 }],
  "flame, stirred": ["flame", { stir: 1 }],
  "flame, `mask` in a `wind`": ["flame", { mask: "/cut-out.png", wind: 1 }],
  "toon fire, `burn`": ["toon-fire", { burn: true }, "Hot"],
  "toon fire, stirred, with `sparks`": ["toon-fire", { stir: 1, sparks: 1 }],
  "one picture, stirred": ["distortion", { images: [FIRST] }],
  "a page's own `shader`": ["distortion", { images: [FIRST, SECOND], shader: "/wipe.glsl", ...CHANGING }],
  "wrapped slides with `controls`": ["distortion", { controls: true, ...CHANGING }, figure(FIRST) + figure(SECOND)],
  "flag at half mast, stirred": ["flag", { src: FIRST, hoist: 0.5, back: "same", stir: 1 }],
  "simulated flag": ["flag", { src: FIRST, fabric: "simulated" }],
  "kusudama, stirred": ["kusudama", { stir: 1 }],
};

/** How many, their width and height, and whether they are mounted. */
const CASES = [
  [1, 64, 64],
  [20, 64, 64],
  [200, 64, 64],
  [1, 3840, 2160],
  [1, 64, 64, true],
  [1, 3840, 2160, true],
];

function pageOf([name, { images = [], ...options }, children], [count, width, height, isMounted]) {
  const size = options.burn
    ? `font:bold ${height / 2}px/1 sans-serif;padding-top:1em`
    : `width:${width}px;height:${height}px`;
  const attributes = Object.entries(options).map(([option, value]) => `${option}="${value}"`);
  const tag = `<yuragi-${name} ${attributes.join(" ")} style="${size}">${children ?? images.map((src) => `<img src="${src}">`).join("")}</yuragi-${name}>`;
  const mounted = `<canvas style="${size}"></canvas><script type="module">
    import { mount } from "/dist/yuragi.js";
    window.handle = mount(document.querySelector("canvas"), "${name}", ${JSON.stringify({ ...options, ...(images.length && { images }) })});
  </script>`;
  const isStirred = options.stir || images.length === 1;
  return `<div style="display:inline-flex;flex-wrap:wrap">${isMounted ? mounted : tag.repeat(count)}</div>${YURAGI}${isStirred ? WANDERING : ""}`;
}

const windowFor = ([, width, height]) => (width > 1280 ? { width, height } : {});
/** All of a crowd have to be drawing before it is timed. A change that began sooner would be a plain fade. */
async function loaded(page) {
  await page.waitForFunction(
    "document.readyState === 'complete' && (window.handle || !document.querySelector('div > canvas'))",
  );
  await page.evaluate(async () => {
    const effects = window.handle ? [window.handle] : [...document.querySelectorAll("div > *")];
    await Promise.all(effects.map((each) => each.ready));
    for (const each of effects) each.next?.();
  });
}

export async function features() {
  console.log("| | 64 px | 20 of them | 200 | 4K | `mount()`, 64 px | `mount()`, 4K |");
  for (const [label, feature] of Object.entries(FEATURES)) {
    const cells = [];
    for (const each of CASES) {
      // A canvas has no children.
      const isPossible = !(each[3] && feature[2]);
      cells.push(isPossible ? (await cpu(pageOf(feature, each), windowFor(each), loaded)()).toFixed(0) : "");
    }
    console.log(`| ${label} | ${cells.join(" | ")} |`);
  }

  const [url, cells] = [await bundled("fires"), []];
  for (const each of CASES.filter(([, , , isMounted]) => !isMounted)) {
    // From there, a fire is 64 px tall in a window of 720.
    const far = Array.from({ length: each[0] }, (_, i) => [4 * (i % 20) - 38, 4.4 * Math.floor(i / 20) - 20, -45]);
    const centres = each[1] > 64 ? [[0, 0, 2]] : far;
    cells.push((await cpu(running(url, { profile: "/profile.png", centres }), windowFor(each))()).toFixed(0));
  }
  console.log(`| \`yuragi/three\`, with its scene | ${cells.join(" | ")} | | |`);
}
