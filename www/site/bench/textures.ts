// The very textures that Yuragi generates, caught on their way to the GPU, for a peer to draw with.

/** In the order in which `draw` first needs them. They come only once for each context. */
export async function catchTextures(draw: () => Promise<unknown>): Promise<ImageData[]> {
  const caught: ImageData[] = [];
  const { prototype } = WebGL2RenderingContext;
  const upload = prototype.texImage2D;
  prototype.texImage2D = function (this: WebGL2RenderingContext, ...given: unknown[]) {
    const [, , , width, height, , , , bytes] = given as [0, 0, 0, number, number, 0, 0, 0, Uint8Array?];
    if (bytes) {
      const [picture, channels] = [new ImageData(width, height), bytes.length / (width * height)];
      for (let i = 0; i < width * height; i++) {
        picture.data.set(bytes.subarray(channels * i, channels * (i + 1)), 4 * i);
        picture.data[4 * i + 3] = 255;
      }
      caught.push(picture);
    }
    Reflect.apply(upload, this, given);
  };
  await draw().finally(() => (prototype.texImage2D = upload));
  return caught;
}
