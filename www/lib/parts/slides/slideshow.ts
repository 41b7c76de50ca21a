// Decides which slide should show. The wasm plays the change where it can, and CSS fades where it cannot.
// It never leaves a picture for one that is not there.

import type { Size } from "../../canvas.ts";
import { CONTROLS } from "../../input/events.ts";
import type { TextureCache } from "../../pictures/cache.ts";
import type { Layout, TextureRequest } from "../../pictures/request.ts";
import type { Part, Status, Supplies } from "../../player/part.ts";
import { Autoplay } from "./autoplay.ts";
import { Deck, slotOf } from "./deck.ts";
import { SlideInput, type Mode } from "./input.ts";
import { LateButtons } from "./late-buttons.ts";
import { OwnShaders } from "./own-shaders.ts";
import { slideRequest } from "./raster.ts";
import { scrubbedPlace, watchScroll } from "./scrub.ts";
import { Stack } from "./stack.ts";

type Between = Record<"from" | "to" | "progress", number>;

type Phase =
  /** Nothing has been shown, so the first slide comes with no transition. */
  | { name: "blank"; slide?: undefined }
  /** Stopped between two slides, by `progress` or by a pose. */
  | { name: "held"; slide?: undefined }
  /** On a slide, or on the way to it. */
  | { name: "resting" | "distorting" | "fading"; slide: number };

const HINTS: Partial<Record<Mode, string>> = {
  hover: "Picture",
  swipe: "Slideshow; the arrow keys change it",
  buttons: "Slideshow",
};

export class Slideshow implements Part {
  static readonly methods = ["next", "previous"];

  readonly #supplies: Supplies;
  readonly #textures: TextureCache;
  readonly #deck: Deck;
  readonly #stack?: Stack;
  readonly #input: SlideInput;
  readonly #autoplay: Autoplay;
  readonly #shaders: OwnShaders;
  readonly #buttons: LateButtons;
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
  /** The device pixels of each of those. */
  #sizes = new Map<number, Size>();
  /** Where CSS holds it. */
  #scrubbed?: number;
  #fadeTimer?: ReturnType<typeof setTimeout>;

  constructor(supplies: Supplies, textures: TextureCache) {
    const { outlet, settings, reload } = (this.#supplies = supplies);
    this.#textures = textures;
    this.#deck = new Deck(textures, !!outlet.shadow);
    this.#stack = outlet.shadow && new Stack(outlet.element, outlet.shadow, reload);
    this.#input = new SlideInput(outlet, { move: (step) => this.#move(step), engage: (is) => this.#engage(is) });
    this.#autoplay = new Autoplay(settings, () => this.#move(1));
    this.#shaders = new OwnShaders(supplies);
    this.#buttons = new LateButtons(outlet.shadow!, {
      move: (step) => this.#move(step),
      show: (slide) => this.#go(slide, slide < this.#current),
      play: (plays) => {
        this.#autoplay.wish(plays);
        this.update();
      },
    });
  }

  get isResting(): boolean {
    const { from, to, progress, stir } = this.#supplies.scene.pose;
    const [hasFrom, hasTo] = [from, to].map((slide) => this.#deck.hasTexture(slide));
    if (!this.#stack) return !hasFrom && !hasTo;
    const isDrawn =
      progress % 1
        ? hasFrom && hasTo
        : stir.length && this.#supplies.settings.values.stir && (progress ? hasTo : hasFrom);
    return !isDrawn || !this.#stack.canBeCovered;
  }

  get size(): Size | undefined {
    const { from, to, progress } = this.#supplies.scene.pose;
    return this.#stack && this.#sizes.get(progress < 1 ? from : to);
  }

  get error(): Error | undefined {
    return this.#textures.anyError ?? this.#shaders.error;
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

  readonly check = (): void => {
    const { element, fixed } = this.#supplies.outlet;
    const last = this.#deck.slides.length - 1;
    const given = fixed || last < 1 ? undefined : scrubbedPlace(element);
    const place = given && Math.min(given, last);
    if (place === this.#scrubbed) return;
    this.#scrubbed = place;
    if (place !== undefined) this.#ask(Math.floor(place));
    this.update();
  };

  read(name: string): number | undefined {
    if (name === "index") return this.#current;
    if (name !== "progress") return;
    const isPosed = this.#phase.name === "distorting" || this.#posed;
    return this.#progress ?? (isPosed ? this.#supplies.scene.pose.progress : +(this.#wanted !== this.#current));
  }

  optionsChanged(names: string[]): void {
    if (names.includes("index")) this.#ask(this.#supplies.settings.values.index as number);
    if (names.includes("progress")) this.#posed = undefined;
    if (names.includes("autoplay")) this.#autoplay.stop();
    if (names.includes("shader")) this.#shaders.expire(false);
  }

  picturesChanged(): void {
    const before = this.#deck.slides;
    const slides = (this.#deck.slides = this.#supplies.outlet.pictures());
    const { kit, settings } = this.#supplies;
    settings.implied.stir = slides.length === 1 ? "1" : "";
    settings.resolve(kit.options.find(({ name }) => name === "stir")!);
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
    const { outlet, scene } = this.#supplies;
    const canChange = status.isSeen && deck.slides.length > 1;
    watchScroll(outlet.element, this.check, canChange);
    if (!scene.isOpen) this.#shaders.expire(true);
    if (!status.canDraw) this.#stack?.undress();
    this.#stack?.watch(status.isSeen ? (this.#requested ?? []).map((slide) => deck.slides[slide] as Element) : []);

    const held = this.#held;
    if (held) this.#hold(held);
    else this.#change(this.#wanted);
    this.#autoplay.follow(canChange && this.#phase.name === "resting", this.#isEngaged);
    this.#showButtons();

    if (this.#requested && this.#needed.some((slide) => !this.#requested!.includes(slide))) {
      this.#requested = undefined;
      this.#supplies.reload();
    }
  }

  /** The slides that are showing or may be next. The others hold no texture. */
  requests(layout: Layout): TextureRequest[] {
    const { settings, outlet } = this.#supplies;
    const due = this.#due;
    this.#sizes.clear();
    return (this.#requested = this.#needed).map((slide) => {
      const request = slideRequest(this.#deck.slides[slide]!, layout, settings.values.fit as string, outlet.shadow);
      this.#sizes.set(slide, request.box);
      return { ...request, slot: slotOf(slide), mayBeLate: request.mayBeLate || !due.includes(slide) };
    });
  }

  prepare(): Promise<unknown> {
    return Promise.all([
      this.#shaders.stock(this.#deck.slides, this.#needed),
      this.#stack?.prepare(),
      this.#buttons.prepare(),
    ]);
  }

  drawn(isMoving: boolean): void {
    const { from, to, progress } = this.#supplies.scene.pose;
    const { name, slide } = this.#phase;
    const pictures = [from, to].map((each) => this.#deck.slides[each] as HTMLElement);
    if (this.isResting) this.#stack?.undress();
    else void this.#stack?.dress(pictures, progress);
    if (name !== "distorting" && name !== "held") return;
    // Only now, under the canvas, or the slide would flash before the first frame.
    this.#stack?.showBetween(from, to, progress, !this.isResting);
    // A stir may keep it moving long after.
    const isThere = (progress === 0 && from === slide) || (progress === 1 && to === slide);
    if (name === "distorting" && (isThere || !isMoving)) this.#arrive();
  }

  destroy(): void {
    this.#enter({ name: "blank" });
  }

  /** The only place where the phase changes. */
  #enter(phase: Phase): void {
    const before = this.#phase;
    clearTimeout(this.#fadeTimer);
    this.#autoplay.stop();
    this.#phase = phase;
    // Later, as this may be in the middle of a change that a listener would disturb.
    if (/^(distorting|fading)$/.test(phase.name) && phase.slide !== before.slide)
      queueMicrotask(() => this.#announce("changestart", phase.slide!));
  }

  #ask(index: number, isBackwards = index < this.#asked): void {
    if (index !== this.#asked) this.#isBackwards = isBackwards;
    this.#asked = index;
    this.#posed = undefined;
  }

  #move(step: 1 | -1): void {
    // Asking again the same way passes over a slide that has not come.
    const start = step < 0 === this.#isBackwards ? this.#deck.from(this.#asked) : this.#current;
    this.#go(this.#deck.after(start, step), step < 0);
  }

  #go(slide: number, isBackwards: boolean): void {
    this.#ask(slide, isBackwards);
    this.#autoplay.stop();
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
    this.#stack?.showBetween(from, to, progress, this.#status.canDraw && !this.isResting);
  }

  #change(slide: number): void {
    const { scene, settings, redraw } = this.#supplies;
    const { name, slide: target } = this.#phase;
    const canPlay = this.#status.canDraw && this.#status.isSeen && this.#stack?.canBeCovered !== false;
    const isCutShort = name === "distorting" && !canPlay;
    if (slide === target && !isCutShort) return;

    const { from, to, progress } = scene.pose;
    const showing = progress < 0.5 ? from : to;
    // The picture that it would leave may never have come.
    const isFirst = name === "blank" || !this.#deck.isThere(showing);
    if (!isFirst && canPlay && name !== "fading") {
      const missing = [showing, slide].filter((each) => !this.#deck.hasTexture(each));
      if (missing.some((each) => this.#textures.isAwaited(slotOf(each))) || this.#shaders.isAwaited) return;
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
    const index = this.#phase.slide!;
    this.#enter({ name: "resting", slide: index });
    this.#stack?.show([[index, 1]]);
    this.update();
    this.#announce("change", index);
  }

  #announce(type: string, index: number): void {
    const { element, fixed } = this.#supplies.outlet;
    if (!fixed) element.dispatchEvent(new CustomEvent(type, { detail: { index } }));
  }

  #showButtons(): void {
    const { autoplay, labels } = this.#supplies.settings.values;
    const isPlaying = autoplay ? this.#autoplay.isOn : undefined;
    const standing = { count: this.#deck.slides.length, current: this.#current, isPlaying, labels: `${labels ?? ""}` };
    this.#buttons.show(this.#hasButtons ? standing : undefined);
  }

  get #hasButtons(): boolean {
    return !!this.#stack && !!this.#supplies.settings.values.controls && this.#deck.slides.length > 1;
  }

  get #mode(): Mode | undefined {
    const { trigger, autoplay } = this.#supplies.settings.values;
    const count = this.#deck.slides.length;
    if (trigger === "hover") return trigger;
    if (trigger === "none" || (trigger === "auto" && count < 2)) return autoplay ? "watch" : undefined;
    if (this.#hasButtons) return "buttons";
    // Reaching for a link in a slide must not take it away.
    const holdsControl = this.#stack?.holds(CONTROLS);
    return trigger === "swipe" || count > 2 || autoplay || holdsControl ? "swipe" : "hover";
  }

  get #progress(): number | null {
    const scrubbed = this.#scrubbed === undefined ? null : this.#scrubbed % 1;
    return (this.#supplies.settings.values.progress as number | null) ?? scrubbed;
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
