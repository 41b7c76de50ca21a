// Decides which slide should show. The wasm plays the change where it can, and CSS fades where it cannot.
// It never leaves a picture for one that is not there.

import { scaled, type Size } from "../../canvas.ts";
import { page } from "../../page.ts";
import type { TextureCache } from "../../pictures/cache.ts";
import { load, mayNeverCome } from "../../pictures/load.ts";
import type { Layout, TextureRequest } from "../../pictures/request.ts";
import type { Part, Status, Supplies } from "../../player/part.ts";
import { isPagePlaying } from "../../playing.ts";
import { Deck, slotOf } from "./deck.ts";
import { SlideInput, type Mode } from "./input.ts";
import { slideRaster } from "./raster.ts";
import { insetsOf, Stack } from "./stack.ts";

type Timer = ReturnType<typeof setTimeout>;
type Between = Record<"from" | "to" | "progress", number>;

type Phase =
  /** Nothing has been shown, so the first slide comes with no transition. */
  | { name: "blank"; slide?: undefined }
  /** Stopped between two slides, by `progress` or by a pose. */
  | { name: "held"; slide?: undefined }
  /** On a slide, or on the way to it. */
  | { name: "resting" | "distorting" | "fading"; slide: number };

const HINTS: Partial<Record<Mode, string>> = { hover: "Picture", swipe: "Slideshow; the arrow keys change it" };

export class Slideshow implements Part {
  static readonly methods = ["next", "previous"];

  readonly #supplies: Supplies;
  readonly #textures: TextureCache;
  readonly #deck: Deck;
  readonly #stack?: Stack;
  readonly #input: SlideInput;
  #status: Status = { isConnected: false, isSeen: false, canDraw: false };
  #phase: Phase = { name: "blank" };
  /** The index that was asked for. It wraps when it is used, as slides may come later. */
  #asked = 0;
  /** The last slide that was asked for and was there. */
  #current = 0;
  #isBackwards = false;
  #isEngaged = false;
  /** A pose in mid-change that the page set, which holds until something else is asked for. */
  #posed?: Between;
  /** The slides whose textures were last asked for; none while that is being done again. */
  #requested?: number[];
  #fadeTimer?: Timer;
  #autoplayTimer?: Timer;

  constructor(supplies: Supplies, textures: TextureCache) {
    const { outlet } = (this.#supplies = supplies);
    this.#textures = textures;
    this.#deck = new Deck(textures, !!outlet.shadow);
    this.#stack = outlet.shadow && new Stack(outlet.shadow);
    this.#input = new SlideInput(outlet, { move: (step) => this.#move(step), engage: (is) => this.#engage(is) });
  }

  get isResting(): boolean {
    const { from, to, progress } = this.#supplies.scene.pose;
    const textured = [from, to].filter((slide) => this.#deck.hasTexture(slide)).length;
    return this.#stack ? !(progress % 1) || textured < 2 : !textured;
  }

  get error(): Error | undefined {
    return this.#textures.anyError;
  }

  get hint(): string | undefined {
    return HINTS[this.#mode!];
  }

  next(): void {
    this.#move(1);
  }

  previous(): void {
    this.#move(-1);
  }

  pointer(event: Event): void {
    this.#input.route(event);
    this.update();
  }

  read(name: string): number | undefined {
    if (name === "index") return this.#current;
    if (name !== "progress") return;
    const isPosed = this.#phase.name === "distorting" || this.#posed;
    return this.#progress ?? (isPosed ? this.#supplies.scene.pose.progress : +(this.#wanted !== this.#current));
  }

  optionsChanged(names: string[]): void {
    if (names.includes("index")) this.#ask(this.#supplies.settings.values.index as number);
    if (names.includes("progress")) this.#posed = undefined;
    if (names.includes("autoplay")) this.#stopAutoplay();
  }

  picturesChanged(): void {
    const before = this.#deck.slides;
    const slides = (this.#deck.slides = this.#supplies.outlet.pictures());
    // A slide that went or was displaced may be the one that is showing.
    if (this.#status.canDraw && before.every((slide, i) => slide === slides[i])) return;
    this.#current = this.#deck.from(slides[this.#current] === before[this.#current] ? this.#current : this.#asked);
    this.#enter({ name: "blank" });
  }

  poseChanged(): void {
    const { from, to, progress } = this.#supplies.scene.pose;
    this.#ask(Math.round(progress < 1 ? from : to));
    if (progress > 0 && progress < 1) this.#posed = { from: this.#asked, to: Math.round(to), progress };
    this.#enter({ name: "blank" });
  }

  update(status = this.#status): void {
    this.#status = status;
    const deck = this.#deck;
    const asked = deck.from(this.#asked);
    if (deck.isThere(asked) || !deck.isThere(this.#current)) this.#current = asked;
    this.#input.use(status.isConnected ? this.#mode : undefined, status.isSeen);

    const held = this.#held;
    if (held) this.#hold(held);
    else this.#change(this.#wanted);
    this.#scheduleAutoplay();

    if (this.#requested && this.#needed.some((slide) => !this.#requested!.includes(slide))) {
      this.#requested = undefined;
      this.#supplies.reload();
    }
  }

  /** The slides that are showing or may be next. The others hold no texture. */
  requests({ size, pixelRatio }: Layout): TextureRequest[] {
    const fit = this.#supplies.settings.values.fit as string;
    const due = this.#due;
    return (this.#requested = this.#needed).map((slide) => {
      const source = this.#deck.slides[slide]!;
      const style = source instanceof Element ? getComputedStyle(source) : undefined;
      const position = style?.objectPosition ?? "";
      const insets = this.#stack ? insetsOf(style!) : [0, 0];
      const box = scaled(size.map((side, axis) => Math.max(side - insets[axis]! * pixelRatio, 1)) as Size);
      return {
        slot: slotOf(slide),
        source,
        key: `${[box, fit, position]}`,
        isSpare: true,
        mayBeLate: !due.includes(slide) || mayNeverCome(source),
        load: () => load(source),
        raster: (loaded) => slideRaster(loaded, box, fit, position, pixelRatio),
      };
    });
  }

  drawn(isMoving: boolean): void {
    const { from, to, progress } = this.#supplies.scene.pose;
    if (this.isResting) this.#stack?.undress();
    else
      this.#stack?.dress(
        [from, to].map((slide) => this.#deck.slides[slide] as Element),
        progress,
      );
    if (this.#phase.name !== "distorting") return;
    // Only now, under the canvas, or the slide would flash before the first frame.
    this.#stack?.show([[progress < 0.5 ? from : to, 1]]);
    if (!isMoving) this.#arrive();
  }

  destroy(): void {
    this.#enter({ name: "blank" });
  }

  /** The only place where the phase changes. */
  #enter(phase: Phase): void {
    clearTimeout(this.#fadeTimer);
    this.#stopAutoplay();
    this.#phase = phase;
  }

  #ask(index: number, isBackwards = index < this.#asked): void {
    if (index !== this.#asked) this.#isBackwards = isBackwards;
    this.#asked = index;
    this.#posed = undefined;
  }

  #move(step: 1 | -1): void {
    // Asking again the same way passes over a slide that has not come.
    const start = step < 0 === this.#isBackwards ? this.#deck.from(this.#asked) : this.#current;
    this.#ask(this.#deck.after(start, step), step < 0);
    this.#stopAutoplay();
    this.update();
  }

  #engage(isEngaged: boolean): void {
    if (isEngaged === this.#isEngaged) return;
    this.#isEngaged = isEngaged;
    if (this.#input.peeks) [this.#isBackwards, this.#posed] = [!isEngaged, undefined];
    this.update();
  }

  #hold({ from, to, progress }: Between): void {
    if (!this.#deck.isThere(to)) to = from;
    this.#enter({ name: "held" });
    this.#place({ from, to, progress });
    this.#stack?.show([
      [from, 1 - progress],
      [to, progress],
    ]);
  }

  #change(slide: number): void {
    const { scene, settings, redraw } = this.#supplies;
    const { name, slide: target } = this.#phase;
    const canPlay = this.#status.canDraw && this.#status.isSeen;
    const isCutShort = name === "distorting" && !canPlay;
    if (slide === target && !isCutShort) return;

    const { from, to, progress } = scene.pose;
    const showing = progress < 0.5 ? from : to;
    // The picture that it would leave may never have come.
    const isFirst = name === "blank" || !this.#deck.isThere(showing);
    if (!isFirst && canPlay && name !== "fading") {
      const missing = [showing, slide].filter((each) => !this.#deck.hasTexture(each));
      if (missing.some((each) => this.#textures.isAwaited(slotOf(each)))) return;
      if (!missing.length) {
        scene.showSlide(slide, this.#isBackwards || name === "held");
        this.#enter({ name: "distorting", slide });
        return redraw();
      }
    }

    const seconds = isFirst || isCutShort || !this.#status.isSeen ? 0 : (settings.values.duration as number);
    this.#enter({ name: name === "blank" ? "resting" : "fading", slide });
    this.#place({ from: slide, to: slide, progress: 0 });
    this.#stack?.show([[slide, 1]], seconds);
    if (name !== "blank") this.#fadeTimer = setTimeout(() => this.#arrive(), seconds * 1000);
  }

  #place(between: Between): void {
    const { scene, redraw } = this.#supplies;
    const { from, to, progress } = scene.pose;
    scene.move(between);
    if (from !== between.from || to !== between.to || progress !== scene.pose.progress) redraw();
  }

  #arrive(): void {
    const { element, fixed } = this.#supplies.outlet;
    const index = this.#phase.slide!;
    this.#enter({ name: "resting", slide: index });
    this.#stack?.show([[index, 1]]);
    this.update();
    if (!fixed) element.dispatchEvent(new CustomEvent("change", { detail: { index } }));
  }

  #scheduleAutoplay(): void {
    const { autoplay, paused } = this.#supplies.settings.values;
    const isIdle = this.#phase.name === "resting" && !this.#isEngaged && this.#deck.slides.length > 1;
    if (!autoplay || !isIdle || paused || !isPagePlaying() || page.isCalm || !this.#status.isSeen) this.#stopAutoplay();
    else this.#autoplayTimer ??= setTimeout(() => this.#move(1), (autoplay as number) * 1000);
  }

  #stopAutoplay(): void {
    clearTimeout(this.#autoplayTimer);
    this.#autoplayTimer = undefined;
  }

  get #mode(): Mode | undefined {
    const { trigger, autoplay } = this.#supplies.settings.values;
    const count = this.#deck.slides.length;
    if (trigger === "hover" || trigger === "swipe") return trigger;
    if (trigger === "none" || count < 2) return autoplay ? "watch" : undefined;
    return count > 2 || autoplay ? "swipe" : "hover";
  }

  get #progress(): number | null {
    return this.#supplies.settings.values.progress as number | null;
  }

  get #held(): Between | undefined {
    const [deck, from, progress] = [this.#deck, this.#current, this.#progress];
    if (this.#posed) return { ...this.#posed, from, to: deck.from(this.#posed.to) };
    if (progress === null) return;
    // While the slide that was asked for is on its way, the one before it stays as it was.
    return from === deck.from(this.#asked) ? { from, to: deck.after(from), progress } : this.#supplies.scene.pose;
  }

  /** Hover or focus shows the next slide of a pair. */
  get #wanted(): number {
    const next = this.#deck.after(this.#current);
    return this.#isEngaged && this.#input.peeks && this.#deck.isThere(next) ? next : this.#current;
  }

  /** The slides that `ready` waits for, however long they take. */
  get #due(): number[] {
    const held = this.#held;
    return [this.#deck.from(this.#asked), ...(held ? [held.to] : [])];
  }

  get #needed(): number[] {
    const [deck, { scene, outlet }] = [this.#deck, this.#supplies];
    const needed = [...this.#due, this.#current, scene.pose.from, scene.pose.to, this.#phase.slide ?? this.#current];
    if (!outlet.fixed) needed.push(deck.after(this.#current), deck.after(this.#current, -1));
    return [...new Set(needed)].filter((slide) => slide < deck.slides.length);
  }
}
