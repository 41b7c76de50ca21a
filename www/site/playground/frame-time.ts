import { median, nextFrame } from "../shared/timing.ts";

const FRAMES_A_SAMPLE = 10;
const REST_MS = 700;

/** Shows the median time between the page's frames, sampled in bursts so that a still page can idle. */
export async function showFrameTime(element: HTMLElement): Promise<void> {
  const gaps = [];
  for (let last = await nextFrame(); gaps.length < FRAMES_A_SAMPLE;) {
    const now = await nextFrame();
    gaps.push(now - last);
    last = now;
  }
  element.textContent = `${median(gaps).toFixed(1)} ms`;
  setTimeout(() => showFrameTime(element), REST_MS);
}
