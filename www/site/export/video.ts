import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import { pixelsOf } from "../shared/pictures.ts";
import type { Encoder } from "./job.ts";
import { Reel } from "./reel.ts";
import { COLOR_SPACE, planesOf } from "./yuv.ts";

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
    const source = new VideoSampleSource({
      codec,
      bitrate: QUALITY_VERY_HIGH,
      alpha: isTransparent ? "keep" : "discard",
    });
    output.addVideoTrack(source, { frameRate: fps });
    await output.start();
    try {
      await reel.play((index) => {
        const sample = new VideoSample(planesOf(pixelsOf(reel.context), isTransparent), {
          format: isTransparent ? "I420A" : "I420",
          codedWidth: width,
          codedHeight: height,
          colorSpace: COLOR_SPACE,
          timestamp: index / fps,
          duration: 1 / fps,
        });
        return source.add(sample).finally(() => sample.close());
      });
    } catch (error) {
      await output.cancel();
      throw error;
    }
    await output.finalize();
    return [new File([output.target.buffer!], job.name + format.fileExtension, { type: format.mimeType })];
  });
