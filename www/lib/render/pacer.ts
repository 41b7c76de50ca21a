// Keeps heavy frames from taking the page over. A frame costs script time, and makes the next one late while
// the GPU or a software renderer works on it.

/** Frames that take more script time than this are spaced out, to leave the page half of its time. */
const CHEAP_MS = 8;
/** So are frames that make the next later than this. */
const LATE_MS = 50;
/** Past this, soft effects also draw fewer pixels. */
const VERY_LATE_MS = 150;
/** A collected frame waits behind one other, so this is as late as that. */
const LAGGING_MS = 2 * LATE_MS;
/** Showing collected frames costs the browser as much again as their script, so this leaves the page about four fifths. */
const COLLECTED_SHARE = 1 / 9;
/** Where collecting is slow too, that share would ruin the motion. So past this, the page gets half. */
const SLOWEST_BEAT_MS = 80;
const LONGEST_REST_MS = 500;
const LEAST_DETAIL = 0.2;
const USUAL_GAP_MS = 17;

export class Pacer {
  /** The share of its pixels, each way, that a soft effect in motion gets. */
  detail = 1;
  #scriptMs = 0;
  #lateMs = 0;
  #lagMs = 0;
  /** The gap between ticks in which nothing of ours is drawn: the page's own slowness is not ours to mend. */
  #idleGapMs = USUAL_GAP_MS;
  #restUntil = 0;
  #lastTick = 0;
  #ticksSinceDraw = Infinity;

  /** Notes a tick of the screen, and returns whether anything may be drawn in it. */
  tick(now: number): boolean {
    const gap = now - this.#lastTick;
    this.#lastTick = now;
    if (++this.#ticksSinceDraw === 2) this.#idleGapMs = gap;
    else this.#idleGapMs = Math.min(this.#idleGapMs, gap);
    if (this.#ticksSinceDraw === 1) this.#noteLateness(now, gap - this.#idleGapMs);
    return now >= this.#restUntil;
  }

  /** Notes what the drawing in this tick cost in script time, and how late frames come where they are collected. */
  drew(spentMs: number, lagMs: number): void {
    this.#ticksSinceDraw = 0;
    // Averaged so that the rate stays even, and capped so that one stall is soon forgotten.
    const cost = (this.#scriptMs += (Math.min(spentMs, 2 * this.#scriptMs + CHEAP_MS) - this.#scriptMs) / 4);
    this.#restUntil = cost > CHEAP_MS ? this.#lastTick + cost + Math.min(cost, LONGEST_REST_MS) : 0;
    this.#lagMs = lagMs;
    if (!lagMs) return;
    const beat = this.#lastTick + Math.min(cost / COLLECTED_SHARE, SLOWEST_BEAT_MS) - USUAL_GAP_MS / 2;
    this.#restUntil = Math.max(this.#restUntil, beat);
    // In small steps, as the frames that are under way still have the old detail.
    if (lagMs > LAGGING_MS) this.detail = Math.max(0.93 * this.detail, LEAST_DETAIL);
  }

  /** Nothing is moving, so the wait until the next tick says nothing. */
  pause(): void {
    this.#ticksSinceDraw = Infinity;
  }

  #noteLateness(now: number, lateMs: number): void {
    // It takes two in a row, since the page has stalls of its own.
    const twiceMs = Math.min(lateMs, this.#lateMs);
    this.#lateMs = lateMs;
    if (twiceMs > LATE_MS) this.#restUntil = now + Math.min(twiceMs, LONGEST_REST_MS);
    if (twiceMs > VERY_LATE_MS) this.detail = Math.max(this.detail * Math.sqrt(LATE_MS / twiceMs), LEAST_DETAIL);
    else if (lateMs < LATE_MS / 2 && this.#lagMs < LAGGING_MS / 2) this.detail = Math.min(1.05 * this.detail, 1);
  }
}
