import { applyPalette, GIFEncoder, quantize } from "gifenc/src/index.js";
import type { Film, Job } from "./film.ts";

const GIF_FRAMES_A_SECOND = 20;
const KEEP_LAST_FRAME = 1;
const COLOURS = 255;
const EXACT_COLOURS = 96;

export async function encodePng(film: Film): Promise<Blob> {
  await film.paint();
  return new Promise((resolve, reject) =>
    film.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The picture is too large.")),
    ),
  );
}

/**
 * A palette for some pixels, and each one's place in it. The commonest colours are kept exactly:
 * a ground painted back in nearly its own colour leaves a ghost of what stood there.
 */
function reduced(pixels: Uint32Array) {
  const counts = new Map<number, number>();
  for (let i = 0; i < pixels.length; i += 5)
    counts.set(pixels[i]!, (counts.get(pixels[i]!) ?? 0) + 1);
  const commonest = [...counts].toSorted((a, b) => b[1] - a[1]).slice(0, EXACT_COLOURS);
  const places = new Map(commonest.map(([pixel], place) => [pixel, place]));
  // The library reads an array's whole buffer, and needs at least one pixel.
  const rare = pixels.filter((pixel) => !places.has(pixel));
  const bytes = new Uint8Array((rare.length ? rare : Uint32Array.of(0)).buffer);
  const rough = quantize(bytes, COLOURS - places.size);
  const chosen = applyPalette(bytes, rough);
  const indices = new Uint8Array(pixels.length);
  for (let i = 0, next = 0; i < pixels.length; i++)
    indices[i] = places.get(pixels[i]!) ?? places.size + chosen[next++]!;
  const exact = commonest.map(([pixel]) => [0, 8, 16].map((shift) => (pixel >> shift) & 255));
  return { palette: [...exact, ...rough], indices };
}

/** The pixels that changed, with a palette chosen for just those. The rest are see-through. */
function differenceOf(pixels: Uint32Array, before: Uint32Array) {
  const changed = new Uint32Array(pixels.length);
  let count = 0;
  for (let i = 0; i < pixels.length; i++)
    if (pixels[i] !== before[i]) changed[count++] = pixels[i]!;
  const { palette, indices: chosen } = reduced(changed.subarray(0, count));
  const transparentIndex = palette.push([0, 0, 0]) - 1;
  const indices = new Uint8Array(pixels.length).fill(transparentIndex);
  for (let i = 0, next = 0; next < count; i++)
    if (pixels[i] !== before[i]) indices[i] = chosen[next++]!;
  return { indices, palette, transparentIndex };
}

export async function encodeGif(film: Film, job: Job): Promise<Blob> {
  const { width, height, seconds } = film.script;
  const ctx = film.canvas.getContext("2d")!;
  const gif = GIFEncoder();
  let before = new Uint32Array(width * height);
  // A picture is written once the next one says how long it stays.
  let waiting: (ReturnType<typeof differenceOf> & { start: number }) | undefined;
  function writeUntil(end: number) {
    if (!waiting) return;
    const { indices, start, ...colours } = waiting;
    const delay = 1000 * (end - start);
    gif.writeFrame(indices, width, height, {
      ...colours,
      delay,
      transparent: true,
      dispose: KEEP_LAST_FRAME,
    });
  }
  for await (const { start, isNew } of film.frames(GIF_FRAMES_A_SECOND, job)) {
    if (!isNew) continue;
    writeUntil(start);
    const pixels = new Uint32Array(ctx.getImageData(0, 0, width, height).data.buffer);
    waiting = { ...differenceOf(pixels, before), start };
    before = pixels;
  }
  writeUntil(seconds);
  gif.finish();
  return new Blob([gif.bytesView()], { type: "image/gif" });
}
