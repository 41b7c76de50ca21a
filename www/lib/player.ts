// The life of one effect, behind a tag and `mount()` alike: it loads what the options need once it is
// near the viewport, draws while it is visible and changing, and lets go of everything when it is not.

import type { Size } from "./canvas.ts";
import { EFFECTS } from "./generated/effects.ts";
import { isPicture, type Value } from "./options/parse.ts";
import type { Effect, Option } from "./options/schema.ts";
import { Settings } from "./options/settings.ts";
import { Outcome } from "./outcome.ts";
import type { Outlet } from "./outlet.ts";
import { page, watchPage } from "./page.ts";
import { Shelf } from "./pictures/shelf.ts";
import { optionWant, type Layout } from "./pictures/wants.ts";
import { cancelFrame, drawNow, rest, wake, type Actor } from "./render/loop.ts";
import type { Patch, Screen } from "./render/screen.ts";
import { fault } from "./report.ts";
import { LIVE, Scene } from "./scene.ts";
import { Slideshow } from "./slideshow.ts";
import { inTurn } from "./turns.ts";
import { Placement } from "./viewport.ts";
import { engineListeners, loadEngine } from "./wasm/engine.ts";

/** A longer gap between frames is a stall or a sleep, which the motion sits out. */
const LONGEST_STEP_MS = 2000;

const REHEARSAL: Size = [32, 32];

const connected = new Set<Player>();

if (globalThis.document) {
  watchPage(() => {
    cancelFrame();
    for (const player of connected) player.pageChanged();
  });
}

export class Player implements Actor {
  readonly effect: Effect;
  readonly outlet: Outlet;
  readonly settings: Settings;
  readonly scene = new Scene();
  readonly slideshow?: Slideshow;
  readonly placement: Placement;
  /** Holds its textures, from when it is ready to draw until it lets go. */
  shelf?: Shelf;
  /** Why it cannot draw. */
  failure?: Error;
  /** Whether its textures are up and its context is alive. */
  canDraw = false;
  isMoving = false;

  readonly #outcome: Outcome;
  /** Counts changes, so that work begun for an earlier one can tell. */
  #version = 0;
  #preparedVersion = -1;
  #isScheduled = false;
  /** Someone waits for `ready`, so it draws even off screen. */
  #isDemanded = false;
  #owesFrame = false;
  #hasCrashed = false;
  #drawFailed = false;
  #gpu = 0;
  #box: Size = [1, 1];
  #pixelRatio = 1;
  #lastStep = 0;
  #nextFrame = 0;

  constructor(effect: Effect, outlet: Outlet) {
    this.effect = effect;
    this.outlet = outlet;
    this.settings = new Settings(effect, outlet.label);
    this.#outcome = new Outcome(outlet.fixed ? undefined : outlet.element);
    this.placement = new Placement(outlet.view, () => this.#placed());
    if ("progress" in this.settings.values) this.slideshow = new Slideshow(this);
    for (const name of LIVE) this.#seek(name);
  }

  get screen(): Screen {
    return this.outlet.screen;
  }

  get isSeen(): boolean {
    return this.placement.isVisible && this.placement.hasArea && !document.hidden;
  }

  get ready(): Promise<void> {
    if (!this.outlet.fixed) this.placement.measure();
    this.#resize();
    if (this.#outcome.isPending) {
      this.#isDemanded = true;
      this.#schedule();
    }
    return this.#outcome.promise;
  }

  get(name: string): Value {
    const value = this.settings.values[name]!;
    if (LIVE.includes(name)) return this.scene.read(LIVE.indexOf(name));
    return this.slideshow?.read(name) ?? (Array.isArray(value) ? [...value] : value);
  }

  set(option: Option, input: unknown): void {
    const changed = this.settings.set(option, input);
    // The same value counts too where it has since moved on, or is a canvas that may have been repainted.
    const isRepainted = isPicture(input);
    if (isRepainted) this.shelf?.expire(option.slot!);
    if (isRepainted || LIVE.includes(option.name) || option.name === "index") changed.push(option.name);
    if (!changed.length) return;
    for (const name of changed) this.#seek(name);
    this.invalidate();
    this.slideshow?.optionsChanged(changed);
  }

  /** Something that the picture depends on has changed. */
  invalidate(isNewContent = true): void {
    this.#version++;
    this.#outcome.reopen(isNewContent);
    this.#schedule();
  }

  /** The outlet's `pictures()` may have changed. */
  picturesChanged(isNewContent = true): void {
    this.invalidate(isNewContent);
    this.slideshow?.slidesChanged();
  }

  connect(): void {
    connected.add(this);
    this.placement.observe();
    // Its colours and font may come from where it now stands.
    this.invalidate(false);
  }

  /** Stops it. What it holds stays until `free`, so moving a tag costs nothing. */
  disconnect(): void {
    connected.delete(this);
    this.placement.unobserve();
  }

  free(): void {
    if (connected.has(this) || this.#isDemanded) return;
    this.slideshow?.stop();
    this.#release();
    this.scene.detach();
    this.screen.users.delete(this.#restart);
    engineListeners.delete(this.#restart);
  }

  /** Frees it for good, and ends any wait for it. */
  destroy(): void {
    this.disconnect();
    this.#isDemanded = false;
    this.free();
    this.#outcome.abandon(fault("destroy() came before the first frame"));
  }

  pageChanged(): void {
    if (this.failure) this.#restart();
    this.#placed();
    if (this.#isAwake) this.requestFrame();
  }

  requestFrame(): void {
    if (!this.canDraw) return;
    this.#owesFrame = true;
    if (this.outlet.fixed) void inTurn(() => this.canDraw && this.#owesFrame && drawNow(this));
    else wake(this);
  }

  get deservesCanvas(): boolean {
    const isAlone = this.screen.users.size === 1 && this.placement.isNear !== false && connected.has(this);
    return this.outlet.isPageCanvas || this.isMoving || isAlone;
  }

  step(now: number): boolean {
    const maxFps = this.settings.values["max-fps"] as number | null;
    // Screens tick a little unevenly, so a frame may be slightly early.
    if (this.isMoving && !this.#owesFrame && now < this.#nextFrame - 2) return false;
    this.#nextFrame = maxFps ? Math.max(this.#nextFrame, now - 500 / maxFps) + 1000 / maxFps : 0;

    const seconds = this.#lastStep && Math.min(now - this.#lastStep, LONGEST_STEP_MS) / 1000;
    const isCalm = page.isCalm && !this.outlet.fixed;
    const isPlaying = page.isPlaying && !isCalm;
    const isChanging = this.scene.engine!.advance(this.scene.id, seconds, isPlaying, isCalm);
    const hasVideo = !this.slideshow?.isResting && this.shelf!.refreshVideos();
    this.isMoving = this.isSeen && (isChanging || (hasVideo && isPlaying && !this.settings.values.paused));
    this.#lastStep = this.isMoving ? now : 0;
    this.#owesFrame = false;
    if (!this.isMoving) rest(this);
    return true;
  }

  plan(): Patch | undefined {
    // At rest the page's own picture shows. A few pixels are drawn after a change, so that the shader and
    // the map are ready before the first hover.
    const isResting = this.slideshow?.isResting;
    if (isResting) this.#hide();
    if (!this.canDraw || (isResting && (!this.#outcome.isPending || this.isMoving))) return;
    const box: Size = isResting ? REHEARSAL : this.#box;
    const patch = this.scene.engine!.plan(this.#gpu, this.scene.id, ...box, !this.outlet.isPageCanvas);
    this.#drawFailed = !patch;
    return patch as Patch | undefined;
  }

  paint(left: number, bottom: number, clearFirst: boolean): void {
    const { engine, id } = this.scene;
    if (clearFirst) engine!.clear(this.#gpu);
    this.#drawFailed = !engine!.draw(this.#gpu, id, left, bottom);
  }

  present(patch: Patch, source: HTMLCanvasElement, x?: number, y?: number): void {
    if (this.#drawFailed || this.screen.isLost) return;
    if (this.slideshow?.isResting) this.#hide();
    else this.outlet.present(patch, source, x, y);
  }

  finish(): void {
    // The loss or the crash restarts it.
    const crash = this.scene.engine?.crash;
    if (!this.canDraw || this.screen.isLost) return;
    if (crash && !(this.#drawFailed && this.#hasCrashed)) {
      this.#hasCrashed ||= this.#drawFailed;
      return;
    }
    if (this.#drawFailed) {
      return this.#fail(crash ?? fault("this GPU could not run a shader; update its driver, or report it as a bug"));
    }
    this.slideshow?.drawn();
    if (this.#preparedVersion === this.#version) this.#settle(this.slideshow?.error);
  }

  get #isAwake(): boolean {
    return !!this.placement.isNear || this.#isDemanded;
  }

  #seek(name: string): void {
    if (!LIVE.includes(name)) return;
    this.scene.write(LIVE.indexOf(name), (this.settings.values[name] as number) ?? 0);
    if (name === "time") this.#lastStep = 0;
  }

  #placed(): void {
    this.#resize();
    if (this.placement.isNear === false && !this.#isDemanded && this.shelf) this.#release();
    else if (this.#preparedVersion !== this.#version) this.#schedule();

    if (this.isSeen !== this.isMoving) {
      this.#lastStep = 0;
      this.isMoving = false;
      if (this.isSeen && !this.slideshow?.isResting) this.requestFrame();
      else if (!this.#owesFrame) rest(this);
    }
    this.slideshow?.update();
  }

  #resize(): void {
    const { box, pixelRatio } = this.outlet.fixed ?? { box: this.placement.pixels, pixelRatio: devicePixelRatio };
    if (`${box}` === `${this.#box}` && pixelRatio === this.#pixelRatio) return;
    this.#box = box;
    this.#pixelRatio = pixelRatio;
    this.invalidate(false);
  }

  #schedule(): void {
    if (this.#isScheduled || !this.#isAwake) return;
    this.#isScheduled = true;
    this.#prepare().catch((error: Error) => this.#fail(error));
  }

  /** Gets ready to draw the current version, unless a later one overtakes it. */
  async #prepare(): Promise<void> {
    engineListeners.add(this.#restart);
    this.screen.users.add(this.#restart);
    const engine = await loadEngine().finally(() => (this.#isScheduled = false));
    if (!this.#isAwake) return;
    if (this.#preparedVersion === this.#version) return this.requestFrame();
    const gpu = this.screen.open(engine);
    if (gpu === undefined) return;

    const { scene, settings, outlet, slideshow } = this;
    const version = this.#version;
    if (scene.attach(engine, EFFECTS.indexOf(this.effect))) slideshow?.restore();
    settings.encode(outlet.view, (slot, value) => engine.setValue(scene.id, slot, value));
    this.#gpu = gpu;
    this.shelf ??= new Shelf(engine, gpu, scene.id, outlet.label);

    const layout: Layout = { box: this.#box, pixelRatio: this.#pixelRatio, element: outlet.element };
    const wants = this.effect.options.flatMap((option) => {
      const value = settings.values[option.name] ?? (option.kind === "subject" ? outlet.pictures()[0] : null);
      return optionWant(option, value, layout) ?? [];
    });
    const slideWants = slideshow?.wants(layout) ?? [];
    const errors = await this.shelf.stock([...wants, ...slideWants]);
    if (!this.canDraw && !outlet.isPageCanvas && !this.screen.isLost) {
      const draw = (): unknown => engine.plan(gpu, scene.id, ...REHEARSAL, false) && engine.draw(gpu, scene.id, 0, 0);
      await this.screen.rehearse(this.effect.name, () => this.shelf && draw());
    }
    if (version !== this.#version || this.screen.isLost || engine.crash) return;

    const slideErrors = errors.splice(wants.length);
    const error = errors.find(Boolean);
    if (error) throw error;
    this.failure = undefined;
    this.#preparedVersion = version;
    this.canDraw = true;
    slideshow?.stocked(slideWants, slideErrors);
    this.requestFrame();
  }

  #fail(error: Error): void {
    this.failure = error;
    this.#preparedVersion = this.#version;
    this.#stopDrawing();
    this.slideshow?.update();
    this.#settle(error);
  }

  #settle(error?: Error): void {
    const wasDemanded = this.#isDemanded;
    this.#isDemanded = false;
    this.#outcome.settle(error);
    if (!wasDemanded || this.#isDemanded || this.outlet.fixed) return;
    // It drew only because it was asked to. The frame stays, if it is a copy.
    if (!connected.has(this)) this.free();
    else if (this.placement.isNear === false) this.#release(this.screen.borrower !== this);
  }

  /** Builds again after a lost context, a new engine, or a failure that may have passed. */
  readonly #restart = (): void => {
    if (this.failure && this.failure === this.scene.engine?.crash) return;
    this.#release(this.screen.borrower !== this);
    this.invalidate(false);
  };

  #release(keepsFrame = false): void {
    this.#version++;
    this.#stopDrawing(keepsFrame);
    void this.shelf?.stock([]);
    this.shelf = undefined;
    this.scene.engine?.release(this.scene.id);
    this.slideshow?.update();
  }

  #stopDrawing(keepsFrame = false): void {
    this.canDraw = this.#owesFrame = this.#drawFailed = this.isMoving = false;
    this.#lastStep = 0;
    rest(this);
    if (!keepsFrame) this.#hide();
  }

  #hide(): void {
    if (this.screen.borrower === this) this.screen.borrower = undefined;
    this.outlet.hide?.();
  }
}
