import type { Rect } from "./paint/pen.ts";

/** Five pictures a second can flash no more than three times, which is WCAG's limit. */
export const HOLD_MS = 200;
/** After the camera cuts, the eye needs longer to find its place. */
export const CUT_HOLD_MS = 600;

const [COLUMNS, ROWS] = [96, 64];
/** The least change in red, green and blue together that is noticed. */
const NOTICED = 30;
/** A place flickers when it changes twice within this time. */
const AGAIN_MS = 2.5 * HOLD_MS;
/** The share of a picture that may flicker, as a moving token or a running total does. */
const CALM = 0.01;

/**
 * Watches the pictures of a play, and says which must stay for a while. It goes by pixels, so it
 * holds for every story. A flood, which changes each place once, plays smoothly.
 */
export class FlickerMeter {
  readonly #ctx: CanvasRenderingContext2D;
  readonly #changedAt = new Float64Array(COLUMNS * ROWS).fill(-Infinity);
  #before: Uint8ClampedArray | undefined;

  /** `settings` are those of the watched canvas, so that only the samples leave its memory. */
  constructor(settings: CanvasRenderingContext2DSettings) {
    const canvas = document.createElement("canvas");
    this.#ctx = Object.assign(canvas, { width: COLUMNS, height: ROWS }).getContext("2d", settings)!;
    this.#ctx.imageSmoothingEnabled = false;
  }

  /** How many milliseconds the picture just painted, in an area of device pixels, must stay. */
  holdFor(canvas: HTMLCanvasElement, { x, y, width, height }: Rect, now: number): number {
    this.#ctx.drawImage(canvas, x, y, width, height, 0, 0, COLUMNS, ROWS);
    const { data } = this.#ctx.getImageData(0, 0, COLUMNS, ROWS);
    const before = this.#before ?? data;
    this.#before = data;
    const change = (at: number) => Math.abs(data[at]! - before[at]!);
    let flickering = 0;
    for (let i = 0; i < COLUMNS * ROWS; i++) {
      if (change(4 * i) + change(4 * i + 1) + change(4 * i + 2) < NOTICED) continue;
      if (now - this.#changedAt[i]! < AGAIN_MS) flickering++;
      this.#changedAt[i] = now;
    }
    return flickering > CALM * COLUMNS * ROWS ? HOLD_MS : 0;
  }
}
