import { applyPalette, GIFEncoder, quantize } from "gifenc/src/index.js";
import type { Film, Job } from "./film.ts";

const GIF_FRAMES_A_SECOND = 20;
const VIDEO_FRAMES_A_SECOND = 30;
/** Enough to keep the edges of small cells. */
const VIDEO_BITS_A_PIXEL = 0.25;
/** MP4 plays in the most places, but not every browser records it. */
const VIDEO_TYPES = ["video/mp4;codecs=avc1", "video/webm"];
const KEEP_LAST_FRAME = 1;

const nextFrame = () => new Promise(requestAnimationFrame);

export async function encodePng(film: Film): Promise<Blob> {
  await film.paint(film.script.seconds);
  return new Promise((resolve, reject) =>
    film.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The picture is too large.")),
    ),
  );
}

/** Each frame holds only the pixels that changed, with a palette chosen for just those. */
export async function encodeGif(film: Film, job: Job): Promise<Blob> {
  const { width, height, seconds } = film.script;
  const frames = Math.round(seconds * GIF_FRAMES_A_SECOND);
  const gif = GIFEncoder();
  const changed = new Uint32Array(width * height);
  let before = new Uint32Array(width * height);
  for (let frame = 0; frame < frames; frame++) {
    await film.paint(frame / GIF_FRAMES_A_SECOND);
    const pixels = new Uint32Array(
      film.canvas.getContext("2d")!.getImageData(0, 0, width, height).data.buffer,
    );
    let count = 0;
    for (let i = 0; i < pixels.length; i++)
      if (pixels[i] !== before[i]) changed[count++] = pixels[i]!;
    // The library reads an array's whole buffer, and needs at least one pixel.
    const colours = new Uint8Array(changed.slice(0, count || 1).buffer);
    const palette = quantize(colours, 255);
    const chosen = applyPalette(colours, palette);
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    const indices = new Uint8Array(pixels.length).fill(transparentIndex);
    for (let i = 0, next = 0; next < count; i++)
      if (pixels[i] !== before[i]) indices[i] = chosen[next++]!;
    gif.writeFrame(indices, width, height, {
      palette,
      delay: 1000 / GIF_FRAMES_A_SECOND,
      transparent: true,
      transparentIndex,
      dispose: KEEP_LAST_FRAME,
    });
    before = pixels;
    job.onProgress(frame / frames);
    await new Promise((resume) => setTimeout(resume));
    job.signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytesView()], { type: "image/gif" });
}

/** The browser records the canvas as the clip plays on it, so this takes the clip's length. */
export async function encodeVideo(film: Film, job: Job): Promise<Blob> {
  const { width, height, seconds } = film.script;
  await film.paint(0);
  const stream = film.canvas.captureStream(VIDEO_FRAMES_A_SECOND);
  const mimeType = VIDEO_TYPES.find((type) => MediaRecorder.isTypeSupported(type));
  const videoBitsPerSecond = width * height * VIDEO_FRAMES_A_SECOND * VIDEO_BITS_A_PIXEL;
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond });
  const recorded = new Promise<BlobEvent>((resolve) =>
    recorder.addEventListener("dataavailable", resolve),
  );

  // A hidden tab paints nothing, so the recording and its clock wait for it.
  let start = performance.now();
  let hiddenAt = start;
  function onVisibility() {
    if (document.hidden) hiddenAt = performance.now();
    else start += performance.now() - hiddenAt;
    recorder[document.hidden ? "pause" : "resume"]();
  }
  document.addEventListener("visibilitychange", onVisibility);
  recorder.start();
  try {
    for (let time = 0; time < seconds;) {
      await nextFrame();
      job.signal.throwIfAborted();
      time = (performance.now() - start) / 1000;
      await film.paint(time);
      job.onProgress(time / seconds);
    }
    await nextFrame();
  } finally {
    document.removeEventListener("visibilitychange", onVisibility);
    recorder.stop();
    for (const track of stream.getTracks()) track.stop();
  }
  const { data } = await recorded;
  if (!data.size) throw new Error("The browser recorded nothing. Try a smaller size, or a GIF.");
  return data;
}
