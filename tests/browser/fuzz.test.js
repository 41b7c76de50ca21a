// Seeded abuse: malformed values for every option, among random attaching, moving, resizing and removing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, open, shot, stillTag } from "../support/browser.js";
import { region } from "../support/pixels.js";

async function abuse([effects, seed, steps]) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const closed = await createImageBitmap(new ImageData(2, 2));
  closed.close();
  const JUNK = [
    ...[null, undefined, NaN, Infinity, -Infinity, 0, -0, -1, 1e-45, 1e39, 2 ** 32, 10n, true, false, Symbol("junk")],
    ...[
      "",
      " ",
      "NaN",
      "1e999",
      "1..2",
      "0 0 0",
      "1 2 3 4",
      "((",
      ")",
      "var(--none)",
      "#ggg",
      "<img src=x>",
      "\0",
      "\ud800",
      "x".repeat(1e5),
    ],
    ...[
      "constructor",
      "__proto__",
      "1constructor",
      "/missing.png",
      "/first.png",
      "/pennant.svg",
      "data:,",
      "transparent",
    ],
    ...[
      [],
      [NaN, 1, 2],
      {},
      Object.create(null),
      () => {},
      new Image(),
      new ImageData(1, 1),
      new OffscreenCanvas(0, 0),
      new Blob(["?"]),
      closed,
    ],
  ];
  const extreme = (option) => {
    if (option.kind === "number")
      return pick([option.min, option.max, option.min + random() * Math.min(option.max - option.min, 9)]);
    return option.kind === "size" ? [0, 0, 0].map(() => pick([option.min, option.max])) : pick(option.names ?? [true]);
  };

  const { mount } = await import("/dist/yuragi.js");
  const tags = effects.map(({ name }) =>
    Object.assign(document.createElement(`yuragi-${name}`), { style: "width:24px;height:24px" }),
  );
  const parents = [0, 1].map(() => document.body.appendChild(document.createElement("div")));
  let handle, mounted;
  for (let step = 0; step < steps; step++) {
    const which = Math.floor(random() * tags.length);
    const [element, effect] = [tags[which], effects[which]];
    const option = pick(effect.options);
    const value = random() < 0.5 ? pick(JUNK) : extreme(option);
    const property = option.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const set = () => (element[property] = value);
    const action = pick([
      set,
      set,
      set,
      () => typeof value === "string" && element.setAttribute(option.name, value),
      () => element.removeAttribute(option.name),
      () => pick(parents).append(element),
      () => pick(parents).append(element),
      () => element.remove(),
      () =>
        (element.style.cssText = pick([
          "width:0;height:0",
          "display:none",
          "width:1px;height:40px",
          "width:33.3px;height:20.7px",
        ])),
      () => element.append(Object.assign(new Image(), { src: pick(["/red.png", "/first.png", "/missing.png"]) })),
      () => element.firstChild?.remove(),
      () => element.next?.(),
      () => random() < 0.1 && (handle = mount(spare, (mounted = effect).name, pick([{}, null, { images: value }]))),
      () => effect === mounted && (handle[property] = value),
      () =>
        handle?.pointer(
          pick([
            value,
            new Event("pointermove"),
            new MouseEvent("mousedown"),
            new KeyboardEvent("keydown", { key: "ArrowLeft" }),
          ]),
        ),
      () => random() < 0.4 && element.ready.catch(() => {}),
    ]);
    const result = action();
    if (result instanceof Promise) await result;
  }

  await Promise.allSettled([...tags, handle].map((each) => each?.ready));
  handle?.destroy();
  for (const parent of parents) parent.remove();
  await new Promise((resolve) => setTimeout(resolve, 300));
  return [seen.objects, seen.memories[0].buffer.byteLength];
}

test("no panic, hang or uncaught error, and nothing grows", { timeout: 240_000 }, async () => {
  const page = await open(`${stillTag("kusudama")}<canvas id="spare" width="24" height="24"></canvas>`);
  const run = (seed) => page.evaluate(abuse, [EFFECTS, seed, 1500]);
  for (const seed of [1, 2]) await run(seed);
  // The same abuse again meets no shader or generated texture that is not already cached.
  const [before, after] = [await run(3), await run(3)];
  assert.ok(after[0] <= before[0] + 3, `${before[0]} GL objects grew to ${after[0]}`);
  assert.ok(after[1] <= 1.25 * before[1], `${before[1]} bytes grew to ${after[1]}`);

  assert.equal(await page.evaluate("seen.memories.length"), 1);
  assert.deepEqual(
    page.errors.filter((message) => !/could not (be )?load/.test(message)),
    [],
  );
  assert.ok(page.warnings.length > 50);
  assert.ok(region(await shot(page, "yuragi-kusudama")).share > 0.1);
});
