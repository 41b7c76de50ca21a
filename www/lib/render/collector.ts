// Fetches frames from a context without waiting for them: each is read into a buffer, and collected once a fence
// says that it is there. It is for browsers in which a copy of a WebGL canvas waits for the drawing.

import { context2d, IN_MEMORY, resize, type Size } from "../canvas.ts";

/** One being drawn and one queued, so that the GPU never waits for the page's next tick. */
const MOST_UNDER_WAY = 2;

interface Order {
  gl: WebGL2RenderingContext;
  buffer: WebGLBuffer;
  fence: WebGLSync;
  size: Size;
  deliver(canvas: HTMLCanvasElement): void;
}

/** Against fingerprinting, a browser may answer with noise. */
export const canReadPixels = (): boolean => !context2d([4, 4], IN_MEMORY).getImageData(0, 0, 4, 4).data.some(Boolean);

export class Collector {
  readonly #orders: Order[] = [];
  readonly #canvas: CanvasRenderingContext2D;
  readonly #colorSpace: PredefinedColorSpace;
  #read = new Uint32Array();
  #upright?: ImageData;

  constructor(colorSpace: PredefinedColorSpace) {
    this.#colorSpace = colorSpace;
    this.#canvas = context2d(undefined, { ...IN_MEMORY, colorSpace });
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
    if (fence) this.#orders.push({ gl, buffer, fence, size, deliver });
  }

  /** Delivers those that are there. */
  collect(): void {
    for (let order; (order = this.#orders[0]); this.#remove(1)) {
      const status = order.gl.getSyncParameter(order.fence, order.gl.SYNC_STATUS);
      if (status === order.gl.UNSIGNALED) return;
      // A lost context gives neither answer.
      if (status === order.gl.SIGNALED) order.deliver(this.#fetch(order));
    }
  }

  /** Drops all that are under way, as something newer is about to show. */
  cancel(): void {
    this.#remove(Infinity);
  }

  #remove(count: number): void {
    for (const { gl, buffer, fence } of this.#orders.splice(0, count)) {
      gl.deleteSync(fence);
      gl.deleteBuffer(buffer);
    }
  }

  #fetch({ gl, buffer, size: [width, height] }: Order): HTMLCanvasElement {
    if (this.#upright?.width !== width || this.#upright.height !== height) {
      this.#upright = new ImageData(width, height, { colorSpace: this.#colorSpace });
      this.#read = new Uint32Array(width * height);
    }
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, this.#read);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    straighten(this.#read, new Uint32Array(this.#upright.data.buffer), width);
    resize(this.#canvas.canvas, width, height);
    this.#canvas.putImageData(this.#upright, 0, 0);
    return this.#canvas.canvas;
  }
}

/** From premultiplied pixels with the bottom row first, to those of an `ImageData`. */
function straighten(from: Uint32Array, to: Uint32Array, width: number): void {
  for (let row = 0; row < from.length; row += width) {
    for (let i = row, j = to.length - width - row; i < row + width; i++, j++) {
      const pixel = from[i]!;
      const alpha = pixel >>> 24;
      to[j] =
        alpha % 255 ? (alpha << 24) | level(pixel, 0, alpha) | level(pixel, 8, alpha) | level(pixel, 16, alpha) : pixel;
    }
  }
}

const level = (pixel: number, shift: number, alpha: number): number =>
  Math.min((((pixel >> shift) & 255) * 255) / alpha + 0.5, 255) << shift;
