// A flame that is a guest in another program's scene: its options, its clock and its pictures. It belongs to no
// context, and sets itself up on each one that it is drawn on.

import { context2d, IN_MEMORY } from "../canvas.ts";
import { GUEST_FLAME } from "../generated/guest.ts";
import { isLiteral, numbersOf } from "../options/color.ts";
import { isPicture, type Value } from "../options/parse.ts";
import type { Option } from "../options/schema.ts";
import { Settings } from "../options/settings.ts";
import { PictureError } from "../pictures/error.ts";
import { loadData, urlOf, type Source } from "../pictures/load.ts";
import { dataRaster } from "../pictures/raster.ts";
import { fault, ignore, log } from "../report.ts";
import { loadedEngine, loadEngine } from "../wasm/engine.ts";
import { Clock } from "./clock.ts";
import { bindings, borrowing, target, unpacking, type Loan } from "./state.ts";
import { Tenancy, type Tenant } from "./tenancy.ts";

export interface Sight {
  /** Column-major. The middle of the flame's base stands on its origin. @default the identity */
  model?: ArrayLike<number>;
  /** From the world to a camera that looks along -z. */
  view: ArrayLike<number>;
  projection: ArrayLike<number>;
  /** Whether the bound target holds linear light, to be turned into sRGB later. @default false */
  linear?: boolean;
  /** For a logarithmic depth buffer, which holds `log(1 + w) / log(1 + far)`: that `far`. */
  logarithmicFar?: number;
}

interface Picture {
  source: Source;
  loading: Promise<void>;
  pixels?: ImageData;
}

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const PICTURE_OPTIONS = GUEST_FLAME.options.filter(({ kind }) => kind === "data");
const matrices = new Float32Array(48);

export class GuestFlame {
  readonly #label: string;
  readonly #settings: Settings;
  readonly #clock = new Clock();
  readonly #pictures = new Map<number, Picture>();
  readonly #tenancies = new Set<Tenancy>();
  #revision = 0;
  #values?: Float32Array;

  constructor(label: string) {
    this.#label = label;
    this.#settings = new Settings(GUEST_FLAME, label);
    this.#clock.speed = 1;
  }

  /** Resolves once the wasm and the pictures are there, from when the next draw shows it. */
  get ready(): Promise<void> {
    const ready = Promise.all([loadEngine(), ...[...this.#pictures.values()].map(({ loading }) => loading)]).then(
      ignore,
    );
    ready.catch(log);
    return ready;
  }

  get brightness(): number {
    const { intensity } = this.#settings.values;
    return loadedEngine()?.call("flameBrightness", this.#encoded, this.#clock.run()) ?? (intensity as number);
  }

  get(name: string): Value {
    const value = this.#settings.values[name]!;
    return name === "time" ? this.#clock.time : Array.isArray(value) ? [...value] : value;
  }

  set(option: Option, input: unknown): void {
    const { values } = this.#settings;
    const changed = this.#settings.set(option, input);
    this.#clock.speed = values.paused ? 0 : (values.speed as number);
    if (option.name === "time") {
      if (this.#settings.isGiven(option)) this.#clock.time = values.time as number;
    } else if (changed.length || option.kind === "data") {
      this.#values = undefined;
      this.#revision++;
      for (const each of PICTURE_OPTIONS) this.#loadPicture(each, each === option);
    }
  }

  /** Gives `other` the options that this one was given. */
  copyTo(other: GuestFlame): void {
    for (const option of GUEST_FLAME.options) {
      other.set(option, this.#settings.isGiven(option) ? this.#settings.values[option.name] : null);
    }
  }

  /** Whether its programs on `gl` are built. It throws what the compiler said against one. */
  link(gl: WebGL2RenderingContext, mayAsk: boolean): boolean {
    const [tenancy, tenant] = this.#moveIn(gl) ?? [];
    if (tenant) tenancy!.engine.call("setFlame", tenant.id, this.#encoded);
    const linked = (tenant && tenancy!.engine.call("linkFlame", tenant.id, mayAsk)) ?? true;
    if (typeof linked === "string" && !gl.isContextLost()) throw fault(`a shader did not compile: ${linked.trim()}`);
    return !!linked;
  }

  /** `loans` are for the state that the caller has not set as the flame needs it. */
  draw(gl: WebGL2RenderingContext, sight: Sight, loans: Loan[]): void {
    if (!this.#readMatrices(sight)) return;
    const [tenancy, tenant] = this.#moveIn(gl) ?? [];
    if (!tenancy || !tenant) return;
    const { engine } = tenancy;
    const isStale = tenant.revision !== this.#revision;
    const [, , width, height] = gl.getParameter(gl.VIEWPORT);

    borrowing(gl, [bindings, ...loans, ...(isStale ? [unpacking] : [])], () => {
      if (isStale) this.#send(tenancy, tenant);
      const { linear = false, logarithmicFar = 0 } = sight;
      borrowing(gl, [target], () =>
        engine.call(
          "shadeFlame",
          tenant.id,
          this.#clock.run(),
          matrices,
          width,
          height,
          !!linear,
          Number(logarithmicFar),
        ),
      );
      engine.call("layFlameOver", tenant.id);
    });
    const linked = isStale && engine.call("linkFlame", tenant.id, true);
    if (typeof linked === "string" && !gl.isContextLost()) log(fault(`a shader did not compile: ${linked.trim()}`));
  }

  /** Frees what it has on every context. Another draw would set it up again. */
  release(): void {
    for (const tenancy of this.#tenancies) tenancy.leave(this);
    this.#tenancies.clear();
  }

  get #encoded(): Float32Array {
    if (this.#values) return this.#values;
    const values = (this.#values = this.#settings.encode());
    const color = this.#settings.values.color as string | null;
    if (color) values.set(numbersOf(resolved(color)), GUEST_FLAME.options.find(({ name }) => name === "color")!.slot);
    return values;
  }

  #moveIn(gl: WebGL2RenderingContext): [Tenancy, Tenant] | undefined {
    const engine = loadedEngine();
    if (!engine) return void loadEngine().catch(log);
    const tenancy = Tenancy.of(gl, engine);
    if (!tenancy) return;
    for (const old of this.#tenancies) if (old.isOver) this.#tenancies.delete(old);
    this.#tenancies.add(tenancy);
    return [tenancy, tenancy.tenant(this)];
  }

  #send({ engine }: Tenancy, tenant: Tenant): void {
    engine.call("setFlame", tenant.id, this.#encoded);
    for (const [slot, { pixels }] of this.#pictures) {
      if (pixels)
        engine.call(
          "setFlamePicture",
          tenant.id,
          slot,
          new Uint8Array(pixels.data.buffer),
          pixels.width,
          pixels.height,
        );
    }
    tenant.revision = this.#revision;
  }

  #readMatrices(sight: Sight): boolean {
    return (["model", "view", "projection"] as const).every((name, i) => {
      const matrix = sight?.[name] ?? (name === "model" ? IDENTITY : undefined);
      const isWhole = matrix?.length === 16;
      for (let k = 0; k < 16; k++) matrices[16 * i + k] = typeof matrix?.[k] === "number" ? matrix[k]! : NaN;
      if (isWhole && matrices.subarray(16 * i, 16 * i + 16).every(Number.isFinite)) return true;
      const problem = isWhole ? "has a NaN or an infinity" : `has ${matrix?.length ?? "no"} numbers`;
      log(new Error(`${this.#label} the ${name} matrix ${problem}; give 16 finite numbers, column by column`));
    });
  }

  /** `isSetAgain` reads it anew if it failed or may have been repainted. */
  #loadPicture(option: Option, isSetAgain: boolean): void {
    const [slot, source] = [option.slot!, this.#settings.values[option.name] as Source | null];
    if (!source || ("names" in option && option.names.includes(source as string)))
      return void this.#pictures.delete(slot);
    const before = this.#pictures.get(slot);
    if (before?.source === source && !(isSetAgain && (isPicture(source) || !before.pixels))) return;

    const read = async (): Promise<void> => {
      try {
        const { size, paint } = dataRaster(await loadData(source));
        const context = context2d(size, IN_MEMORY);
        context.fillRect(0, 0, ...size);
        paint(context);
        picture.pixels = context.getImageData(0, 0, ...size);
        this.#revision++;
      } catch (error) {
        throw new PictureError(this.#label, urlOf(source), (error as Error)?.name === "SecurityError");
      }
    };
    const picture: Picture = { source, pixels: before?.pixels, loading: read() };
    picture.loading.catch(log);
    this.#pictures.set(slot, picture);
  }
}

/** A variable means what it does at the root of the page. */
function resolved(color: string): string {
  if (isLiteral(color) || !globalThis.document) return color;
  const probe = document.documentElement.appendChild(document.createElement("span"));
  probe.style.color = color;
  color = getComputedStyle(probe).color;
  probe.remove();
  return color;
}
