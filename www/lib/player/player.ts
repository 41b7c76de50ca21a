// The life of one effect, behind a tag, `mount()` and `capture()` alike: it loads what the options need once it
// is near the viewport, has its painter draw, and lets go of everything when it is far away.

import { isPicture, type Value } from "../options/parse.ts";
import type { Option } from "../options/schema.ts";
import { Settings } from "../options/settings.ts";
import { IS_BROWSER, watchPage } from "../page.ts";
import type { Source } from "../pictures/load.ts";
import type { Layout, TextureRequest } from "../pictures/request.ts";
import { Presence } from "../presence.ts";
import { drawNow, restartLoop, wake } from "../render/loop.ts";
import { Painter, type Brief } from "../render/painter.ts";
import type { Screen } from "../render/screen.ts";
import { fault, ignore } from "../report.ts";
import { whenFree } from "../tasks.ts";
import { engineListeners, loadedEngine, loadEngine, type Engine } from "../wasm/engine.ts";
import { Scene } from "../wasm/scene.ts";
import type { Pose } from "../wasm/values.ts";
import { briefOf, layoutOf } from "./brief.ts";
import type { Outlet } from "./outlet.ts";
import type { Kit } from "./part.ts";
import { Parts } from "./parts.ts";
import { nextLead, POSE_OPTIONS, readPose } from "./pose.ts";
import { Readiness } from "./readiness.ts";

type State =
  /** Far from the viewport or off the page. It holds nothing but its options and its pose. */
  | "dormant"
  /** It cannot draw until the wasm, a context, its shaders and its pictures are there. */
  | "loading"
  /** It draws with what it has, while the rest of a change is on its way. */
  | "updating"
  /** It draws all that it was given. */
  | "live"
  /** It cannot draw, and waits for a change or another chance. */
  | "failed"
  | "destroyed";

const connected = new Set<Player>();

export class Player {
  static {
    if (IS_BROWSER) {
      watchPage((event) => {
        restartLoop();
        for (const player of connected) player.#pageChanged(event.type);
      });
    }
  }

  readonly settings: Settings;
  readonly #kit: Kit;
  readonly #outlet: Outlet;
  readonly #scene = new Scene();
  readonly #readiness: Readiness;
  readonly #presence: Presence;
  readonly #painter: Painter;
  readonly #parts: Parts;
  readonly #lead: number;

  #state: State = "dormant";
  /** What it draws on, while it is awake. */
  #screen?: Screen;
  /** Stands for the preparation under way, so that an earlier one can tell that it was overtaken. */
  #job?: object;
  #layout: Layout = { size: [1, 1], pixelRatio: 1 };
  /** Someone waits for `ready`, so it is awake even off screen. */
  #isDemanded = false;
  #isSeen = false;
  /** Frames in a row in which it crashed the wasm. */
  #crashes = 0;

  constructor(kit: Kit, outlet: Outlet) {
    this.#kit = kit;
    this.#outlet = outlet;
    this.#lead = outlet.fixed ? 0 : nextLead(kit.name);
    const scene = this.#scene;
    const settings = (this.settings = new Settings(kit, outlet.label));
    const presence = (this.#presence = new Presence(outlet.box, () => this.#placed()));
    this.#readiness = new Readiness(outlet.fixed ? undefined : outlet.element);
    this.#painter = new Painter(scene, outlet, () => this.#brief, this.#frameEnded);
    const [redraw, reload] = [() => this.#redraw(), () => this.invalidate(false)];
    const textureChanged = (): void => this.#textureChanged();
    this.#parts = new Parts({ kit, outlet, settings, scene, presence, redraw, reload, textureChanged });
    this.#seek(Object.keys(settings.values));
  }

  get ready(): Promise<void> {
    if (this.#state !== "destroyed") {
      for (const part of this.#parts.all) part.check?.();
      if (!this.#outlet.fixed) this.#presence.measure();
      this.#resize();
      if (this.#readiness.isPending) this.#demand();
    }
    return this.#readiness.promise;
  }

  get pose(): Pose {
    return structuredClone(this.#scene.pose);
  }

  set pose(input: unknown) {
    const pose = readPose(input, this.#outlet.label);
    if (!pose) return;
    this.#scene.move(pose);
    this.#painter.forgetLastStep();
    for (const part of this.#parts.all) part.poseChanged?.();
    this.invalidate();
  }

  get naturalLoop(): number {
    return this.#scene.naturalLoop;
  }

  /** It has failed, and has not drawn since. */
  get hasFailed(): boolean {
    return !!this.#readiness.error && !this.#canDraw;
  }

  get hint(): string | undefined {
    return this.#parts.first("hint");
  }

  get(name: string): Value {
    const value = this.settings.values[name]!;
    const live = POSE_OPTIONS.find((each) => each === name);
    if (live) return this.#scene.pose[live];
    const read = this.#parts.all.map((part) => part.read?.(name)).find((each) => each !== undefined);
    return read ?? (Array.isArray(value) ? [...value] : value);
  }

  set(option: Option, input: unknown): void {
    const changed = this.settings.set(option, input);
    const value = this.settings.values[option.name] as Source;
    // The same value counts too where it has since moved on, has failed, or is a canvas that may have been repainted.
    const isRetry = isPicture(value) || !!this.#parts.textures?.errorOf(value);
    if (isRetry) this.retry(value);
    if (isRetry || ["index", "shader", ...POSE_OPTIONS].includes(option.name)) changed.push(option.name);
    if (!changed.length) return;
    this.#seek(changed);
    for (const part of this.#parts.all) part.optionsChanged?.(changed);
    this.invalidate();
  }

  /** Moves the clock on, as if it had run. */
  skip(seconds: number): void {
    this.#scene.skip(seconds);
    this.invalidate();
  }

  /** Calls one of a part's `methods`, or `pointer`. */
  call(method: string, argument: unknown): unknown {
    return this.#parts.call(method, argument);
  }

  /** Something that the picture depends on has changed. */
  invalidate(isNewContent = true): void {
    if (this.#state === "destroyed") return;
    this.#readiness.reopen(isNewContent);
    if (this.#state !== "dormant") this.#prepareSoon();
    this.#update();
  }

  /** The outlet's `pictures()` may have changed. */
  picturesChanged(isNewContent = true): void {
    for (const part of this.#parts.all) part.picturesChanged?.();
    this.invalidate(isNewContent);
  }

  /** Has the next change read a picture again, if it failed or may have been repainted. */
  retry(source: Source): void {
    const hasFailed = !!this.#parts.textures?.errorOf(source);
    if (hasFailed) this.#readiness.forgetError();
    if (hasFailed || typeof source !== "string") this.#parts.textures?.expire(source);
  }

  /** One of the page's pictures has loaded, or failed to. */
  pictureSettled(source: Source, hasLoaded: boolean): void {
    if (hasLoaded && this.#parts.textures?.errorOf(source)) this.retry(source);
    this.invalidate(false);
  }

  connect(): void {
    connected.add(this);
    this.#presence.observe();
    // Its colours and font may come from where it now stands.
    this.invalidate(false);
    if (this.#presence.isDetached) this.#placed();
  }

  /** Stops it. What it holds stays until `sleepIfUnwanted`, so moving a tag costs nothing. */
  disconnect(): void {
    connected.delete(this);
    this.#presence.unobserve();
    this.#painter.halt();
  }

  sleepIfUnwanted(keepsCopy = false): void {
    const isWanted = this.#isDemanded || this.#presence.isWanted;
    if (!isWanted && this.#screen && !this.#outlet.fixed) this.#enter("dormant", keepsCopy);
    this.#update();
  }

  /** Frees it for good, and ends any wait for it. */
  destroy(): void {
    this.disconnect();
    this.#enter("destroyed");
    this.#update();
    for (const part of this.#parts.all) part.destroy?.();
    this.#readiness.abandon(fault("destroy() came before the first frame"));
  }

  /** The only place where the state changes. A frame that is a copy stays on the page with `keepsCopy`. */
  #enter(state: State, keepsCopy = false): void {
    this.#state = state;
    if (state === "dormant" || state === "destroyed") {
      this.#letGo(keepsCopy);
      this.#screen?.context.leave(this.#restart);
      this.#screen = undefined;
      engineListeners.delete(this.#restart);
    } else if (state === "failed") {
      this.#job = undefined;
      this.#painter.stop(false);
    } else if (!this.#screen) {
      this.#screen = this.#outlet.screen();
      this.#screen.context.users.add(this.#restart);
      engineListeners.add(this.#restart);
    }
  }

  get #canDraw(): boolean {
    return this.#state === "updating" || this.#state === "live";
  }

  get #isResting(): boolean {
    return !!this.#parts.first("isResting");
  }

  get #brief(): Brief {
    return {
      ...briefOf(this.#outlet, this.#presence, this.settings, this.#screen?.context.users.size === 1),
      size: this.#parts.first("size") ?? this.#layout.size,
      isResting: this.#isResting,
      isAwaited: this.#readiness.isPending,
    };
  }

  #seek(names: string[]): void {
    for (const name of POSE_OPTIONS.filter((each) => names.includes(each))) {
      this.#scene.move({ [name]: this.settings.values[name] });
      if (name !== "time") continue;
      this.#scene.move({ lead: this.settings.isGiven({ name }) ? 0 : this.#lead, phases: [], cloth: [] });
      this.#painter.forgetLastStep();
    }
  }

  #demand(): void {
    this.#isDemanded = true;
    if (this.#state === "dormant") this.#prepareSoon();
  }

  #placed(): void {
    this.#resize();
    // No transition reports a change of style in what is not rendered, nor inside a canvas in WebKit.
    for (const part of this.#parts.all) part.check?.();
    if (this.#presence.isNear && this.#state === "dormant") this.#prepareSoon();
    const [wasSeen, isSeen] = [this.#isSeen, (this.#isSeen = this.#presence.isSeen)];
    if (!isSeen) this.#painter.halt();
    else if (!wasSeen && !this.#isResting) this.#redraw();
    this.sleepIfUnwanted();
  }

  #resize(): void {
    const layout = layoutOf(this.#outlet, this.#presence);
    if (`${layout.size}` === `${this.#layout.size}` && layout.pixelRatio === this.#layout.pixelRatio) return;
    this.#layout = layout;
    this.invalidate(false);
  }

  #pageChanged(type: string): void {
    if (type === "beforeprint") return this.#print();
    if (type === "online" && this.#parts.textures?.forgetErrors()) this.invalidate(false);
    if (this.#screen && this.#screen !== this.#outlet.screen()) this.#enter("dormant", true);
    if (this.#state === "failed") this.#restart();
    this.#placed();
    this.#redraw();
  }

  /** Paper is laid out as soon as the event returns. What cannot be drawn by then shows its plain picture or text. */
  #print(): void {
    if (this.#isResting || this.#state === "failed") return;
    if (this.#state === "dormant") this.#demand();
    const engine = loadedEngine();
    try {
      if (engine && !this.#canDraw && !this.#parts.fetchNeeded() && !this.#requests().length && this.#open(engine))
        this.#enter("updating");
    } catch {
      // The preparation that is under way reports it.
    }
    if (this.#canDraw) drawNow(this.#painter, this.#screen!);
  }

  #update(): void {
    const { isObserved: isConnected, isSeen } = this.#presence;
    for (const part of this.#parts.all) part.update?.({ isConnected, isSeen, canDraw: this.#canDraw });
    this.#followVideos();
  }

  #followVideos(): void {
    const { isSeen, isPlaying, isResting } = this.#brief;
    const { isMoving } = this.#painter;
    const plays = isMoving || (isSeen && isPlaying && !this.settings.values.paused);
    this.#parts.textures?.followVideos(isResting && !isMoving ? "hidden" : plays ? "playing" : "still");
  }

  #textureChanged(): void {
    const error = this.#parts.textures?.error;
    if (error && this.#canDraw) return this.#fail(error);
    this.#update();
    this.#redraw();
  }

  #redraw(): void {
    if (!this.#canDraw) return;
    const [painter, screen] = [this.#painter, this.#screen!];
    painter.owesFrame = true;
    if (!this.#outlet.fixed) wake(painter, screen);
    else if (this.#state === "live") void whenFree(() => painter.step(0) && drawNow(painter, screen));
  }

  #prepareSoon(): void {
    const job = (this.#job = {});
    const isCurrent = (): boolean => this.#job === job && !this.#scene.crash;
    this.#enter(this.#canDraw ? "updating" : "loading");
    this.#prepare(isCurrent).catch((error: Error) => isCurrent() && this.#fail(error));
  }

  async #prepare(isCurrent: () => boolean): Promise<void> {
    const late = this.#parts.fetchNeeded();
    const [engine] = late ? await Promise.all([loadEngine(), late]) : [await loadEngine()];
    if (!isCurrent() || !this.#open(engine)) return;
    const screen = this.#screen!;
    const loads = this.#parts.textures?.stock(
      this.#requests(),
      this.#outlet.pictures(),
      screen.context.kind.colorSpace,
    );
    const all = Promise.all([loads?.all, ...this.#parts.all.map((part) => part.prepare?.())]);
    // It is awaited below, unless a change overtakes this.
    all.catch(ignore);
    this.#redraw();

    await Promise.all([loads?.needed, this.#link(screen)]);
    if (!isCurrent() || screen.context.isLost) return;
    if (this.#parts.textures?.error) throw this.#parts.textures.error;
    if (this.#state === "loading" && !this.#outlet.canvasSize) await screen.warmUp(this.#kit.name, this.#painter);

    for (const [state, load] of [["updating"], ["live", all]] as const) {
      await load;
      if (!isCurrent()) return;
      this.#enter(state);
      this.#redraw();
      this.#update();
    }
  }

  /** Gives the scene a context and the options. False while a restore is awaited, after which it restarts. */
  #open(engine: Engine): boolean {
    const context = this.#screen!.context.open(engine);
    if (context === undefined) return false;
    if (!this.#scene.isOpen) this.#scene.open(engine, context, this.#kit.id);
    const values = this.settings.encode();
    for (const part of this.#parts.all) part.encode?.(values);
    this.#scene.setValues(values);
    return true;
  }

  #requests(): TextureRequest[] {
    return this.#parts.all.flatMap((part) => part.requests?.(this.#layout) ?? []);
  }

  async #link({ context }: Screen): Promise<void> {
    const complaint = await context.linked((mayAsk) => this.#scene.link(mayAsk));
    if (complaint !== undefined) throw fault(`a shader did not compile: ${complaint.trim()}`);
  }

  readonly #frameEnded = (hasFailed: boolean): void => {
    // A lost context restarts it.
    if (!this.#canDraw || this.#screen!.context.isLost) return;
    const { crash } = this.#scene;
    // So does a crash, and the one that caused it gets a second chance.
    if (crash) return hasFailed && ++this.#crashes > 1 ? this.#fail(crash) : undefined;
    this.#crashes = 0;
    if (hasFailed) return this.#fail(fault("the GPU has no memory for this effect; show fewer or smaller ones"));
    for (const part of this.#parts.all) part.drawn?.(this.#painter.isMoving);
    this.#followVideos();
    if (this.#state === "live") this.#settle(this.#parts.first("error"));
  };

  #fail(error: Error): void {
    this.#enter("failed");
    this.#update();
    this.#settle(error);
  }

  #settle(error?: Error): void {
    const wasDemanded = this.#isDemanded;
    this.#isDemanded = false;
    this.#readiness.settle(error);
    // It may have drawn only because it was asked to.
    if (wasDemanded) this.sleepIfUnwanted(this.#presence.isObserved);
  }

  /** Builds again after a lost context, a new engine, or a failure that may have passed. */
  readonly #restart = (): void => {
    const isSetAside = this.#state === "failed" && this.#crashes > 1;
    this.#letGo(true);
    if (isSetAside) return;
    this.#enter("loading");
    this.invalidate(false);
  };

  #letGo(keepsCopy: boolean): void {
    this.#job = undefined;
    this.#painter.stop(keepsCopy);
    this.#parts.textures?.clear();
    this.#scene.close();
  }
}
