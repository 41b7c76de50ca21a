// Real pointer and touch input.

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
}

export async function touch(page, path) {
  const cdp = await page.context().newCDPSession(page);
  for (const [i, points] of [...path, []].entries()) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await cdp.send("Input.dispatchTouchEvent", {
      type: !i ? "touchStart" : points.length ? "touchMove" : "touchEnd",
      touchPoints,
    });
    await page.evaluate("nextFrames(1)");
  }
}

export const swipe = (page, [x, y], [dx, dy]) =>
  touch(
    page,
    [0, 1, 2, 3, 4, 5].map((i) => [[x + (dx * i) / 5, y + (dy * i) / 5]]),
  );
