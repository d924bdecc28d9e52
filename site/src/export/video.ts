import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from "mediabunny";
import type { Film, Job } from "./film.ts";

const FRAMES_A_SECOND = 30;
/** Enough to keep the edges of small cells. Calm pictures use far less. */
const BITS_A_PIXEL = 0.25;

export async function encodeVideo(film: Film, job: Job): Promise<Blob> {
  const { width, height } = film.script;
  const quality = new Quality({
    bitrate: Math.round(width * height * FRAMES_A_SECOND * BITS_A_PIXEL),
  });
  // H.264 in MP4 plays in the most places, but not every browser encodes it.
  const codec = await getFirstEncodableVideoCodec(["avc", "vp8", "vp9"], {
    width,
    height,
    quality,
  });
  if (!codec)
    throw new Error("This browser cannot make video of this size. Try a smaller one, or a GIF.");
  const format =
    codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const track = new CanvasSource(film.canvas, { codec, quality });
  output.addVideoTrack(track, { frameRate: FRAMES_A_SECOND });
  await output.start();
  try {
    for await (const { start } of film.frames(FRAMES_A_SECOND, job))
      await track.add(start, 1 / FRAMES_A_SECOND);
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Blob([output.target.buffer!], { type: format.mimeType });
}
