// The flame for any engine.

import { GUEST_FLAME } from "../generated/guest.ts";
import type { GuestFlameOptions, GuestFlameProperties } from "../generated/types.ts";
import { assignOptions, defineOptions } from "../options/properties.ts";
import { fault, log } from "../report.ts";
import { GuestFlame, type Sight } from "./flame.ts";
import { blending } from "./state.ts";

export interface SceneFlame extends GuestFlameProperties {
  /** Resolves once a `profile` or a `noise` that was set later has loaded. */
  readonly ready: Promise<void>;
  /** About `intensity`, and flickering with the flame. Multiply a light's intensity by it. */
  readonly brightness: number;
  /**
   * Draws into the bound framebuffer and viewport, behind whatever is nearer in the depth buffer, and leaves the
   * GL state as it found it. Draw it after solid things.
   */
  draw(sight: Sight): void;
  /** Frees all that it holds. */
  destroy(): void;
}

const LABEL = "createFlame()";

/** A flame on another program's WebGL 2 context. Flames on one context share their programs and textures. */
export async function createFlame(gl: WebGL2RenderingContext, options?: GuestFlameOptions): Promise<SceneFlame> {
  if (!gl?.fenceSync) {
    const given = (gl as Partial<WebGLRenderingContext>)?.getParameter ? "a WebGL 1 context" : "no context";
    throw fault(`${LABEL} was given ${given}; pass it what canvas.getContext("webgl2") gives`);
  }
  const flame = new GuestFlame(LABEL);
  let isDestroyed = false;
  const handle = {
    get ready() {
      return flame.ready;
    },
    get brightness() {
      return flame.brightness;
    },
    draw(sight: Sight): void {
      if (isDestroyed) log(fault("draw() came after the flame's destroy(); make another with createFlame()"));
      else flame.draw(gl, sight, [blending]);
    },
    destroy(): void {
      isDestroyed = true;
      flame.release();
    },
  };
  defineOptions(handle, GUEST_FLAME.options, () => flame);
  assignOptions(LABEL, GUEST_FLAME.options, handle, options);

  try {
    await flame.ready;
    for (let mayAsk = false; !flame.link(gl, mayAsk); mayAsk = true)
      await new Promise((resolve) => setTimeout(resolve));
  } catch (error) {
    flame.release();
    throw error;
  }
  return handle as SceneFlame;
}
