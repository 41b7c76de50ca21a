// Fetches frames from a context without waiting for them: each is read into a buffer, and collected once a fence
// says that it is there. It is for browsers in which a copy of a WebGL canvas waits for the drawing.

import { context2d, IN_MEMORY, type Size } from "../canvas.ts";

/** One being drawn and one queued, so that the GPU never waits for the page's next tick. */
const MOST_UNDER_WAY = 2;

interface Order {
  gl: WebGL2RenderingContext;
  buffer: WebGLBuffer;
  fence: WebGLSync;
  size: Size;
  placedAt: number;
  deliver(pixels: ImageData): void;
}

/** Against fingerprinting, a browser may answer with noise. */
export const canReadPixels = (): boolean => !context2d([4, 4], IN_MEMORY).getImageData(0, 0, 4, 4).data.some(Boolean);

export class Collector {
  /** How long the last frame took to come; nothing while frames are not being collected. */
  lagMs?: number;
  readonly #orders: Order[] = [];
  readonly #colorSpace: PredefinedColorSpace;
  #read = new Uint8Array();
  #upright?: ImageData;

  constructor(colorSpace: PredefinedColorSpace) {
    this.#colorSpace = colorSpace;
  }

  get isFull(): boolean {
    return this.#orders.length >= MOST_UNDER_WAY;
  }

  /** Asks for this much of the canvas, from its top left. A later `collect` hands it to `deliver`. */
  order(gl: WebGL2RenderingContext, size: Size, deliver: Order["deliver"]): void {
    const [buffer, [width, height]] = [gl.createBuffer(), size];
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, 4 * width * height, gl.STREAM_READ);
    gl.readPixels(0, gl.canvas.height - height, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    if (fence) this.#orders.push({ gl, buffer, fence, size, placedAt: performance.now(), deliver });
  }

  /** Delivers those that are there. */
  collect(): void {
    for (let order; (order = this.#orders[0]); this.#remove(1)) {
      const status = order.gl.getSyncParameter(order.fence, order.gl.SYNC_STATUS);
      if (status === order.gl.UNSIGNALED) return;
      // A lost context gives neither answer.
      if (status !== order.gl.SIGNALED) continue;
      this.lagMs = performance.now() - order.placedAt;
      order.deliver(this.#fetch(order));
    }
  }

  /** Drops all that are under way, as something newer is about to show. */
  cancel(): void {
    this.#remove(Infinity);
    this.lagMs = undefined;
  }

  #remove(count: number): void {
    for (const { gl, buffer, fence } of this.#orders.splice(0, count)) {
      gl.deleteSync(fence);
      gl.deleteBuffer(buffer);
    }
  }

  #fetch({ gl, buffer, size: [width, height] }: Order): ImageData {
    if (this.#upright?.width !== width || this.#upright.height !== height) {
      // Firefox's `ImageData` constructor throws if it is given a colour space.
      this.#upright = context2d(undefined, { ...IN_MEMORY, colorSpace: this.#colorSpace }).createImageData(
        width,
        height,
      );
      this.#read = new Uint8Array(4 * width * height);
    }
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, this.#read);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    straighten(new Int32Array(this.#read.buffer), new Int32Array(this.#upright.data.buffer), width);
    return this.#upright;
  }
}

/** From premultiplied pixels with the bottom row first, to those of an `ImageData`. */
function straighten(from: Int32Array, to: Int32Array, width: number): void {
  for (let row = 0; row < from.length; row += width) to.set(from.subarray(row, row + width), to.length - width - row);
  for (let i = 0; i < to.length; i++) {
    const pixel = to[i]!;
    const alpha = pixel >>> 24;
    if (alpha && alpha < 255)
      to[i] = (alpha << 24) | level(pixel, 0, alpha) | level(pixel, 8, alpha) | level(pixel, 16, alpha);
  }
}

const level = (pixel: number, shift: number, alpha: number): number =>
  Math.min((((pixel >> shift) & 255) * 255) / alpha + 0.5, 255) << shift;
