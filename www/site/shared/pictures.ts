import { context2d } from "./canvas.ts";
import { create } from "./dom.ts";

/** By its events, since `decode()` rejects a sound photograph that is very large. */
export function loadPicture(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = create("img", { src });
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => reject(new Error("A picture did not load.")));
  });
}

export const pixelsOf = (context: CanvasRenderingContext2D): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

export async function decode(picture: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(picture);
  const context = context2d(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pixelsOf(context);
}

export function pngOf({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error("This browser has no memory for a picture so large.")),
    ),
  );
}
