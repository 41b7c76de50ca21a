// A player's part in the frame loop: when its next frame is due, and drawing it.

import type { Size } from "../canvas.ts";
import { page } from "../page.ts";
import type { Player } from "../player.ts";
import { inTurn } from "../turns.ts";
import { drawNow, rest, wake, type Actor } from "./loop.ts";
import type { Patch, Screen } from "./screen.ts";

/** A longer gap between frames is a stall or a sleep, which the motion sits out. */
const LONGEST_STEP_MS = 2000;
/** The size of a frame that is drawn only to get the shaders and generated textures ready. */
const REHEARSAL: Size = [32, 32];

export class Performer implements Actor {
  /** Whether its textures are up and its context is alive. */
  canDraw = false;
  isMoving = false;
  /** Its context's number in the engine. */
  gpu = 0;

  readonly #player: Player;
  #owesFrame = false;
  #hasFailed = false;
  #lastStep = 0;
  #nextFrame = 0;

  constructor(player: Player) {
    this.#player = player;
  }

  get screen(): Screen {
    return this.#player.outlet.screen;
  }

  get deservesCanvas(): boolean {
    const { outlet, placement } = this.#player;
    const isAlone = this.screen.users.size === 1 && placement.isObserved && placement.isNear !== false;
    return outlet.isPageCanvas || this.isMoving || isAlone;
  }

  requestFrame(): void {
    if (!this.canDraw) return;
    this.#owesFrame = true;
    if (this.#player.outlet.fixed) void inTurn(() => this.#owesFrame && drawNow(this));
    else wake(this);
  }

  /** The next frame shows the time as it stands, with none of the wait for it added. */
  forgetLastStep(): void {
    this.#lastStep = 0;
  }

  /** Starts or stops moving, as it comes into sight or leaves it. */
  followVisibility(): void {
    const { placement, slideshow } = this.#player;
    if (placement.isSeen === this.isMoving) return;
    this.#lastStep = 0;
    this.isMoving = false;
    if (placement.isSeen && !slideshow?.isResting) this.requestFrame();
    else if (!this.#owesFrame) rest(this);
  }

  /** A frame that is a copy can stay on the page; a borrowed canvas cannot. */
  stop(keepsCopy = false): void {
    this.canDraw = this.isMoving = this.#owesFrame = this.#hasFailed = false;
    this.#lastStep = 0;
    rest(this);
    if (!keepsCopy || this.screen.borrower === this) this.#hide();
  }

  async rehearse(): Promise<void> {
    const player = this.#player;
    if (this.canDraw || player.outlet.isPageCanvas || this.screen.isLost) return;
    await this.screen.rehearse(
      player.effect.name,
      () => player.shelf && this.#plan(REHEARSAL) && this.paint(0, 0, true),
    );
  }

  step(now: number): boolean {
    const { settings, outlet, scene, shelf, slideshow, placement } = this.#player;
    const maxFps = settings.values["max-fps"] as number | null;
    // Screens tick a little unevenly, so a frame may be slightly early.
    if (this.isMoving && !this.#owesFrame && now < this.#nextFrame - 2) return false;
    this.#nextFrame = maxFps ? Math.max(this.#nextFrame, now - 500 / maxFps) + 1000 / maxFps : 0;

    const seconds = this.#lastStep && Math.min(now - this.#lastStep, LONGEST_STEP_MS) / 1000;
    const isCalm = page.isCalm && !outlet.fixed;
    const isPlaying = page.isPlaying && !isCalm;
    const isChanging = scene.engine!.advance(scene.id, seconds, isPlaying, isCalm);
    const hasVideo = !slideshow?.isResting && shelf!.refreshVideos();
    this.isMoving = placement.isSeen && (isChanging || (hasVideo && isPlaying && !settings.values.paused));
    this.#lastStep = this.isMoving ? now : 0;
    this.#owesFrame = false;
    if (!this.isMoving) rest(this);
    return true;
  }

  plan(): Patch | undefined {
    const { slideshow, outcome, box } = this.#player;
    if (!this.canDraw) return;
    if (!slideshow?.isResting) return this.#plan(box);
    // At rest the page's own picture shows. A change is rehearsed, so that the first hover does not stall.
    this.#hide();
    return outcome.isPending && !this.isMoving ? this.#plan(REHEARSAL) : undefined;
  }

  paint(left: number, bottom: number, clearFirst = false): void {
    const { engine, id } = this.#player.scene;
    if (clearFirst) engine!.clear(this.gpu);
    this.#hasFailed = !engine!.draw(this.gpu, id, left, bottom);
  }

  present(patch: Patch, source: HTMLCanvasElement, x?: number, y?: number): void {
    const { slideshow, outlet } = this.#player;
    if (this.#hasFailed || this.screen.isLost) return;
    if (slideshow?.isResting) this.#hide();
    else outlet.present(patch, source, x, y);
  }

  finish(): void {
    // A lost context restarts the player.
    if (this.canDraw && !this.screen.isLost) this.#player.frameEnded(this.#hasFailed);
  }

  #plan(box: Size): Patch | undefined {
    const { scene, outlet } = this.#player;
    const patch = scene.engine!.plan(this.gpu, scene.id, ...box, !outlet.isPageCanvas);
    this.#hasFailed = !patch;
    return patch as Patch | undefined;
  }

  #hide(): void {
    if (this.screen.borrower === this) this.screen.borrower = undefined;
    this.#player.outlet.hide?.();
  }
}
