// Decides which slide should show. The wasm plays the change where it can, and CSS fades where it cannot.

import { SLIDE_SLOTS } from "./generated/effects.ts";
import { page } from "./page.ts";
import { isVideo, load, urlOf, type Source } from "./pictures/load.ts";
import { slideRaster } from "./pictures/raster.ts";
import type { PictureError } from "./pictures/shelf.ts";
import type { Layout, Want } from "./pictures/wants.ts";
import type { Player } from "./player.ts";

type Timer = ReturnType<typeof setTimeout>;

export class Slideshow {
  readonly #player: Player;
  /** What went wrong with a slide, for as long as it keeps the URL. */
  readonly #errors = new Map<Source, [url: string, error: PictureError]>();
  #slides: Source[] = [];
  /** Wraps when it is used, as slides may come later. */
  #index = 0;
  #isBackwards = false;
  #isEngaged = false;
  /** The slide that is showing or being changed to; none before the first, and while `progress` holds. */
  #target?: number;
  #wasHeld = false;
  /** The slides that were last loaded, and whether that was for the present needs. */
  #stockedFor: number[] = [];
  #isStocked = false;
  #transition?: "distorting" | "fading";
  #fadeTimer?: Timer;
  #autoplayTimer?: Timer;

  constructor(player: Player) {
    this.#player = player;
  }

  get trigger(): string {
    const { trigger, autoplay } = this.#player.settings.values;
    if (trigger !== "auto") return trigger as string;
    return this.#slides.length < 2 ? "none" : this.#slides.length > 2 || autoplay ? "swipe" : "hover";
  }

  get error(): Error | undefined {
    return this.#slides.map((_, i) => this.#errorOf(i)).find(Boolean);
  }

  /** Whether the page's own picture is showing, so that there is nothing to draw. */
  get isResting(): boolean {
    const [progress, first, second] = this.#player.scene.slides;
    return !!this.#player.outlet.showSlides && !(progress % 1 && this.#isUp(first) && this.#isUp(second));
  }

  /** The live value of `index` or `progress`. */
  read(name: string): number | undefined {
    if (name === "index") return this.#current;
    if (name !== "progress") return;
    if (this.#held !== null) return this.#held;
    return this.#transition === "distorting" ? this.#player.scene.slides[0] : +(this.#wanted !== this.#current);
  }

  /** Moves by one slide. */
  move(step: 1 | -1): void {
    this.#index = this.#neighbour(this.#current + step, step);
    this.#isBackwards = step < 0;
    this.update();
  }

  /** Hover or focus shows the next slide of a pair, and holds autoplay back. */
  engage(isEngaged: boolean): void {
    if (this.trigger !== "swipe" && isEngaged !== this.#isEngaged) this.#isBackwards = !isEngaged;
    this.#isEngaged = isEngaged;
    this.update();
  }

  optionsChanged(names: string[]): void {
    if (names.includes("index")) {
      const index = this.#player.settings.values.index as number;
      if (index !== this.#index) this.#isBackwards = index < this.#index;
      this.#index = index;
    }
    if (names.includes("autoplay")) this.#stopAutoplay();
    this.update();
  }

  slidesChanged(): void {
    const before = this.#slides.length;
    this.#slides = this.#player.outlet.pictures();
    for (const source of this.#errors.keys()) if (!this.#slides.includes(source)) this.#errors.delete(source);
    // Slides that went may be the ones that are showing.
    if (this.#slides.length < before || !this.#player.performer.canDraw) this.stop();
    this.update();
  }

  /** The slides that are showing or may be next. The others hold no texture. */
  wants({ box, pixelRatio }: Layout): Want[] {
    const fit = this.#player.settings.values.fit as string;
    return this.#needed.map((index) => {
      const source = this.#slides[index]!;
      const position = source instanceof Element ? getComputedStyle(source).objectPosition : "";
      return {
        slot: SLIDE_SLOTS + index,
        source,
        key: [box, fit, position, isVideo(source) && source.paused && source.currentTime].join(),
        load: () => load(source),
        raster: (loaded) => slideRaster(loaded, box, fit, position, pixelRatio),
      };
    });
  }

  stocked(wants: Want[], errors: (PictureError | undefined)[]): void {
    wants.forEach(({ source }, i) => {
      if (errors[i]) this.#errors.set(source, [urlOf(source), errors[i]]);
      else this.#errors.delete(source);
    });
    this.#stockedFor = wants.map(({ slot }) => slot - SLIDE_SLOTS);
    this.#isStocked = true;
    this.update();
  }

  /** Tells a new engine where the slideshow stands. */
  restore(): void {
    if (this.#transition === "distorting") this.#transition = undefined;
    this.#hold(this.#target ?? this.#wanted);
  }

  /** Forgets any transition and timer; the next update shows the right slide at once. */
  stop(): void {
    clearTimeout(this.#fadeTimer);
    this.#stopAutoplay();
    this.#target = this.#transition = undefined;
    this.#wasHeld = false;
  }

  /** Called after each frame. */
  drawn(): void {
    if (this.#transition === "fading" || this.#held !== null) return;
    const [progress, ...pair] = this.#player.scene.slides;
    // Only now, under the canvas, or the slide would flash before the first frame.
    this.#player.outlet.showSlides?.({ [pair[Math.round(progress)]!]: 1 }, 0);
    if (this.#transition && !this.#player.performer.isMoving) this.#arrive();
  }

  /** Acts on whatever has changed. */
  update(): void {
    const player = this.#player;
    const isStale =
      player.performer.canDraw && this.#isStocked && this.#needed.some((i) => !this.#stockedFor.includes(i));
    if (isStale) {
      this.#isStocked = false;
      player.invalidate(false);
    }

    if (this.#held === null) this.#change(this.#wanted);
    else this.#scrub(this.#held);

    const { autoplay, paused } = player.settings.values;
    const isIdle = !this.#transition && !this.#isEngaged && this.#held === null && this.#slides.length > 1;
    if (autoplay && isIdle && !paused && page.isPlaying && !page.isCalm && player.placement.isSeen) {
      this.#autoplayTimer ??= setTimeout(
        () => {
          this.#stopAutoplay();
          this.move(1);
        },
        (autoplay as number) * 1000,
      );
    } else this.#stopAutoplay();
  }

  #scrub(progress: number): void {
    const [first, second] = [this.#current, this.#next];
    this.stop();
    this.#wasHeld = true;
    this.#hold(first, second, progress);
    this.#player.outlet.showSlides?.(
      first === second ? { [first]: 1 } : { [first]: 1 - progress, [second]: progress },
      0,
    );
  }

  #change(wanted: number): void {
    const player = this.#player;
    const { engine, id } = player.scene;
    const canPlay = player.performer.canDraw && player.placement.isSeen;
    const isCutShort = this.#transition === "distorting" && !canPlay;
    if (wanted === this.#target && !isCutShort) return;

    const isFirst = this.#target === undefined && !this.#wasHeld;
    if (!isFirst && canPlay && this.#transition !== "fading") {
      // Its texture is on the way.
      if (!this.#isUp(wanted) && !this.#isStocked) return;
      const [progress, ...pair] = player.scene.slides;
      if (this.#isUp(wanted) && this.#isUp(pair[Math.round(progress)]!)) {
        engine!.showSlide(id, wanted, this.#isBackwards || this.#wasHeld);
        [this.#target, this.#transition, this.#wasHeld] = [wanted, "distorting", false];
        return player.performer.requestFrame();
      }
    }

    this.stop();
    this.#target = wanted;
    this.#hold(wanted);
    const seconds = isFirst || isCutShort || !player.placement.isSeen ? 0 : (player.settings.values.duration as number);
    player.outlet.showSlides?.({ [wanted]: 1 }, seconds);
    player.performer.requestFrame();
    if (isFirst) return;
    this.#transition = "fading";
    this.#fadeTimer = setTimeout(() => this.#arrive(), seconds * 1000);
  }

  #arrive(): void {
    const detail = { index: this.#target };
    this.#transition = undefined;
    this.update();
    if (!this.#player.outlet.fixed) this.#player.outlet.element.dispatchEvent(new CustomEvent("change", { detail }));
  }

  #hold(first: number, second = first, progress = 0): void {
    const { engine, id } = this.#player.scene;
    engine?.holdSlides(id, first, second, progress);
  }

  #stopAutoplay(): void {
    clearTimeout(this.#autoplayTimer);
    this.#autoplayTimer = undefined;
  }

  get #held(): number | null {
    return this.#player.settings.values.progress as number | null;
  }

  get #current(): number {
    return this.#neighbour(this.#index, 1);
  }

  get #next(): number {
    return this.#neighbour(this.#current + 1, 1);
  }

  get #wanted(): number {
    return this.#isEngaged && this.trigger !== "swipe" ? this.#next : this.#current;
  }

  get #needed(): number[] {
    const [, ...showing] = this.#player.scene.slides;
    const needed = [this.#current, this.#next, this.#neighbour(this.#current - 1, -1), ...showing];
    if (this.#target !== undefined) needed.push(this.#target);
    return [...new Set(needed)].filter((index) => index < this.#slides.length);
  }

  #isUp(index: number): boolean {
    return !!this.#player.shelf?.has(SLIDE_SLOTS + index);
  }

  #errorOf(index: number): PictureError | undefined {
    const source = this.#slides[index]!;
    const [url, error] = this.#errors.get(source) ?? [];
    return error && url === urlOf(source) ? error : undefined;
  }

  /** The first slide from `index` on, in steps of `step`, that the browser can show. */
  #neighbour(index: number, step: number): number {
    const count = this.#slides.length;
    for (let tries = 0; tries < count; tries++, index += step) {
      index = ((index % count) + count) % count;
      if (this.#errorOf(index)?.isForbidden ?? true) return index;
    }
    return 0;
  }
}
