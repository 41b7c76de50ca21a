// The life of one effect, behind a tag and `mount()` alike: it loads what the options need once it is
// near the viewport, has its performer draw, and lets go of everything when it is far away.

import type { Size } from "./canvas.ts";
import { EFFECTS } from "./generated/effects.ts";
import { isPicture, type Value } from "./options/parse.ts";
import type { Effect, Option } from "./options/schema.ts";
import { Settings } from "./options/settings.ts";
import { Outcome } from "./outcome.ts";
import type { Outlet } from "./outlet.ts";
import { watchPage } from "./page.ts";
import { Shelf } from "./pictures/shelf.ts";
import { optionWant, type Layout } from "./pictures/wants.ts";
import { cancelFrame } from "./render/loop.ts";
import { Performer } from "./render/performer.ts";
import { fault } from "./report.ts";
import { LIVE, Scene } from "./scene.ts";
import { Slideshow } from "./slideshow.ts";
import { Placement } from "./viewport.ts";
import { engineListeners, loadEngine } from "./wasm/engine.ts";

const connected = new Set<Player>();

if (globalThis.document) {
  watchPage(() => {
    cancelFrame();
    for (const player of connected) player.pageChanged();
  });
}

export class Player {
  readonly effect: Effect;
  readonly outlet: Outlet;
  readonly settings: Settings;
  readonly scene = new Scene();
  readonly slideshow?: Slideshow;
  readonly placement: Placement;
  readonly performer = new Performer(this);
  readonly outcome: Outcome;
  /** Holds its textures, from when it is ready to draw until it lets go. */
  shelf?: Shelf;
  /** Why it cannot draw. */
  failure?: Error;
  /** In device pixels. */
  box: Size = [1, 1];

  #pixelRatio = 1;
  /** Counts changes, so that work begun for an earlier one can tell. */
  #version = 0;
  #preparedVersion = -1;
  #isScheduled = false;
  /** Someone waits for `ready`, so it draws even off screen. */
  #isDemanded = false;
  /** Its last frame crashed the wasm. */
  #hasCrashed = false;

  constructor(effect: Effect, outlet: Outlet) {
    this.effect = effect;
    this.outlet = outlet;
    this.settings = new Settings(effect, outlet.label);
    this.outcome = new Outcome(outlet.fixed ? undefined : outlet.element);
    this.placement = new Placement(outlet.view, () => this.#placed());
    if ("progress" in this.settings.values) this.slideshow = new Slideshow(this);
    for (const name of LIVE) this.#seek(name);
  }

  get ready(): Promise<void> {
    if (!this.outlet.fixed) this.placement.measure();
    this.#resize();
    if (this.outcome.isPending) {
      this.#isDemanded = true;
      this.#schedule();
    }
    return this.outcome.promise;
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
    this.outcome.reopen(isNewContent);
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
    if (this.placement.isObserved || this.#isDemanded) return;
    this.slideshow?.stop();
    this.#release();
    this.scene.detach();
    this.outlet.screen.users.delete(this.#restart);
    engineListeners.delete(this.#restart);
  }

  /** Frees it for good, and ends any wait for it. */
  destroy(): void {
    this.disconnect();
    this.#isDemanded = false;
    this.free();
    this.outcome.abandon(fault("destroy() came before the first frame"));
  }

  pageChanged(): void {
    if (this.failure) this.#restart();
    this.#placed();
    if (this.#isAwake) this.performer.requestFrame();
  }

  frameEnded(hasFailed: boolean): void {
    const crash = this.scene.engine?.crash;
    // A crash restarts every player, and the one that caused it gets a second chance.
    const isExcused = crash && !(hasFailed && this.#hasCrashed);
    this.#hasCrashed = hasFailed || (!!crash && this.#hasCrashed);
    if (isExcused) return;
    if (hasFailed) {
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
    if (name === "time") this.performer.forgetLastStep();
  }

  #placed(): void {
    this.#resize();
    if (this.placement.isNear === false && !this.#isDemanded && this.shelf) this.#release();
    else if (this.#preparedVersion !== this.#version) this.#schedule();
    this.performer.followVisibility();
    this.slideshow?.update();
  }

  #resize(): void {
    const { box, pixelRatio } = this.outlet.fixed ?? { box: this.placement.pixels, pixelRatio: devicePixelRatio };
    if (`${box}` === `${this.box}` && pixelRatio === this.#pixelRatio) return;
    this.box = box;
    this.#pixelRatio = pixelRatio;
    this.invalidate(false);
  }

  #schedule(): void {
    if (this.#isScheduled || !this.#isAwake) return;
    this.#isScheduled = true;
    this.#prepare().catch((error: Error) => this.#isAwake && this.#fail(error));
  }

  /** Gets ready to draw the current version, unless a later one overtakes it. */
  async #prepare(): Promise<void> {
    const { scene, settings, outlet, slideshow, performer } = this;
    engineListeners.add(this.#restart);
    outlet.screen.users.add(this.#restart);
    const engine = await loadEngine().finally(() => (this.#isScheduled = false));
    if (!this.#isAwake) return;
    if (this.#preparedVersion === this.#version) return performer.requestFrame();
    const gpu = outlet.screen.open(engine);
    if (gpu === undefined) return;

    const version = this.#version;
    if (scene.attach(engine, EFFECTS.indexOf(this.effect))) slideshow?.restore();
    settings.encode(outlet.view, (slot, value) => engine.setValue(scene.id, slot, value));
    performer.gpu = gpu;
    this.shelf ??= new Shelf(engine, gpu, scene.id, outlet.label);

    const layout: Layout = { box: this.box, pixelRatio: this.#pixelRatio, element: outlet.element };
    const wants = this.effect.options.flatMap((option) => {
      const value = settings.values[option.name] ?? (option.kind === "subject" ? outlet.pictures()[0] : null);
      return optionWant(option, value, layout) ?? [];
    });
    const slideWants = slideshow?.wants(layout) ?? [];
    const errors = await this.shelf.stock([...wants, ...slideWants]);
    await performer.rehearse();
    if (version !== this.#version || outlet.screen.isLost || engine.crash) return;

    const slideErrors = errors.splice(wants.length);
    const error = errors.find(Boolean);
    if (error) throw error;
    this.failure = undefined;
    this.#preparedVersion = version;
    performer.canDraw = true;
    slideshow?.stocked(slideWants, slideErrors);
    performer.requestFrame();
  }

  #fail(error: Error): void {
    this.failure = error;
    this.#preparedVersion = this.#version;
    this.performer.stop();
    this.slideshow?.update();
    this.#settle(error);
  }

  #settle(error?: Error): void {
    const wasDemanded = this.#isDemanded;
    this.#isDemanded = false;
    this.outcome.settle(error);
    if (!wasDemanded || this.#isDemanded || this.outlet.fixed) return;
    // It drew only because it was asked to. The frame stays, if it is a copy.
    if (!this.placement.isObserved) this.free();
    else if (this.placement.isNear === false) this.#release(true);
  }

  /** Builds again after a lost context, a new engine, or a failure that may have passed. */
  readonly #restart = (): void => {
    if (this.failure && this.failure === this.scene.engine?.crash) return;
    this.#release(true);
    this.invalidate(false);
  };

  #release(keepsCopy = false): void {
    this.#version++;
    this.performer.stop(keepsCopy);
    void this.shelf?.stock([]);
    this.shelf = undefined;
    this.scene.engine?.release(this.scene.id);
    this.slideshow?.update();
  }
}
