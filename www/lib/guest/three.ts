// `yuragi/three`: the flame as an object in a three.js scene. It is a mesh with nothing in it, so three.js culls
// it, sorts it and sets the blending; the flame then draws itself in that mesh's turn.

import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  LinearSRGBColorSpace,
  Mesh,
  RawShaderMaterial,
  type Camera,
  type Material,
  type PerspectiveCamera,
  type Scene,
  Matrix4,
  Vector3,
  type WebGLRenderer,
} from "three";
import { GUEST_FLAME } from "../generated/guest.ts";
import type { GuestFlameOptions, GuestFlameProperties } from "../generated/types.ts";
import { assignOptions, defineOptions, type Configurable } from "../options/properties.ts";
import { fault, log } from "../report.ts";
import { GuestFlame } from "./flame.ts";

export { pauseAll, playAll } from "../playing.ts";

export interface FlameOptions extends Omit<GuestFlameOptions, "color" | "size"> {
  /** Recolours the flame, keeping its hot heart: any CSS colour, a `Color` or a hex number. */
  color?: GuestFlameOptions["color"] | Color | number;
  /** The width, height and depth of its box, in scene units from 0.1 to 10. Use `scale` for others. */
  size?: GuestFlameOptions["size"] | Vector3;
}

const LABEL = "Flame (yuragi/three)";
const NEARBY = 1000;
const [model, view, away] = [new Matrix4(), new Matrix4(), new Vector3()];

/** Takes colours and sizes as three.js has them too. */
function plain(name: string, input: unknown): unknown {
  if (name === "color" && (typeof input === "number" || (input as Color)?.isColor)) {
    return `#${new Color(input as Color).getHexString()}`;
  }
  return (input as Vector3)?.isVector3 ? (input as Vector3).toArray() : input;
}

function isLinear(renderer: WebGLRenderer): boolean {
  const target = renderer.getRenderTarget();
  if (target && !("isXRRenderTarget" in target && target.isXRRenderTarget)) return true;
  return (target?.texture.colorSpace ?? renderer.outputColorSpace) === LinearSRGBColorSpace;
}

/* oxlint-disable typescript/no-unsafe-declaration-merging -- `defineOptions` supplies the properties */
export interface Flame extends Omit<GuestFlameProperties, "color" | "size"> {
  get color(): string | null;
  set color(color: FlameOptions["color"]);
  get size(): [number, number, number];
  set size(size: FlameOptions["size"]);
}

/** A volumetric flame. The middle of its base stands on its position. */
export class Flame extends Mesh<BufferGeometry, Material> {
  static {
    const configurable = (self: Flame): Configurable => ({
      get: (name) => self.#flame.get(name),
      set: (option, input) => self.#flame.set(option, plain(option.name, input)),
    });
    defineOptions(this.prototype, GUEST_FLAME.options, configurable, (self) => self.#fitBounds());
  }

  readonly isFlame = true;
  readonly #flame = new GuestFlame(LABEL);
  /** A place near it, from which the world is measured, so that 32 bits do however far out it is. */
  readonly #origin = new Vector3();

  constructor(options: FlameOptions = {}) {
    const shaders = {
      vertexShader: "void main(){gl_Position=vec4(0);}",
      fragmentShader: "void main(){gl_FragColor=vec4(0);}",
    };
    const blending = { transparent: true, premultipliedAlpha: true, depthWrite: false, side: DoubleSide };
    super(new BufferGeometry(), new RawShaderMaterial({ ...shaders, ...blending }));
    this.geometry.setAttribute("position", new BufferAttribute(new Float32Array(6), 3)).setDrawRange(0, 0);
    this.#fitBounds();
    assignOptions(LABEL, GUEST_FLAME.options, this, options);
    void this.ready;
  }

  /** Resolves once the next render will show it; rejects with the cause and the fix. */
  get ready(): Promise<void> {
    return this.#flame.ready;
  }

  /** About `intensity`, and flickering with the flame. Multiply a light's intensity by it. */
  get brightness(): number {
    return this.#flame.brightness;
  }

  override onAfterRender(
    renderer: WebGLRenderer,
    _: Scene,
    camera: Camera,
    __: BufferGeometry,
    material: Material,
  ): void {
    // A pass that overrides materials wants depth or normals, and a flame has neither.
    if (material !== this.material) return;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    if (!gl?.fenceSync)
      return log(fault(`${LABEL} needs WebGL 2; render it with a WebGLRenderer of three.js r163 or later`));
    const { isPerspectiveCamera, far } = camera as PerspectiveCamera;
    if (!(away.setFromMatrixPosition(this.matrixWorld).distanceTo(this.#origin) < NEARBY)) this.#origin.copy(away);
    const sight = {
      model: model.makeTranslation(away.copy(this.#origin).negate()).multiply(this.matrixWorld).elements,
      view: view.makeTranslation(this.#origin).premultiply(camera.matrixWorldInverse).elements,
      projection: camera.projectionMatrix.elements,
      linear: isLinear(renderer),
      logarithmicFar: renderer.capabilities.logarithmicDepthBuffer && isPerspectiveCamera ? far : 0,
    };
    this.#flame.draw(gl, sight, []);
  }

  /** Rays pass through it. */
  override raycast(): void {}

  override copy(source: Flame, recursive?: boolean): this {
    const { geometry, material } = this;
    Object.assign(super.copy(source, recursive), { geometry, material: material.copy(source.material) });
    source.#flame.copyTo(this.#flame);
    this.#fitBounds();
    return this;
  }

  /** Frees all that it has on the GPU. Rendering it again would set it up anew. */
  override dispose(): void {
    // Older versions of three.js have none.
    super.dispose?.();
    this.#flame.release();
    this.geometry.dispose();
    this.material.dispose();
  }

  /** Two corners of a box that holds it however it leans and swirls, by which three.js culls and sorts it. */
  #fitBounds(): void {
    const [[width, height, depth], spread] = [this.size, 0.5 + 0.35 * this.swirl];
    const [x, z] = [spread * width + 0.3 * Math.abs(this.wind) * height, spread * depth];
    (this.geometry.getAttribute("position") as BufferAttribute).set([-x, 0, -z, x, height, z]);
    this.geometry.computeBoundingBox();
    this.geometry.computeBoundingSphere();
  }
}
