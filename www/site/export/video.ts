import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from "mediabunny";
import type { Encoder } from "./job.ts";
import { Reel } from "./reel.ts";

export const encode: Encoder = (job) =>
  Reel.with(job, async (reel) => {
    const { width, height, fps, isTransparent } = job;
    // H.264 plays nearly everywhere, but has no alpha and no odd sizes.
    const codec = await getFirstEncodableVideoCodec(isTransparent ? ["vp9", "vp8"] : ["avc", "vp9", "vp8"], {
      width,
      height,
    });
    if (!codec) throw new Error("This browser cannot encode that video, or the page is not on HTTPS. Try a GIF.");

    const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
    const output = new Output({ format, target: new BufferTarget() });
    const source = new CanvasSource(reel.context.canvas, {
      codec,
      bitrate: QUALITY_VERY_HIGH,
      alpha: isTransparent ? "keep" : "discard",
    });
    output.addVideoTrack(source, { frameRate: fps });
    await output.start();
    try {
      await reel.play((index) => source.add(index / fps, 1 / fps));
    } catch (error) {
      await output.cancel();
      throw error;
    }
    await output.finalize();
    return [new File([output.target.buffer!], job.name + format.fileExtension, { type: format.mimeType })];
  });
