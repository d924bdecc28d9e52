import { FlickerMeter } from "./flicker.ts";
import type { Palette } from "./paint/palette.ts";
import type { Pen, Rect } from "./paint/pen.ts";

export interface Look {
  palette: Palette;
  hideSecrets: boolean;
}

/** A browser's canvas, with a pen for it and a watch on its flicker. */
export class Projector {
  readonly pen: Pen;
  readonly #meter: FlickerMeter;

  /** A canvas whose every frame is read stays in main memory. */
  constructor(canvas: HTMLCanvasElement, look: Look, willReadFrequently: boolean) {
    this.#meter = new FlickerMeter({ willReadFrequently });
    this.pen = {
      ctx: canvas.getContext("2d", { willReadFrequently })!,
      scratch: document.createElement("canvas").getContext("2d")!,
      ratio: 1,
      ...look,
    };
  }

  /** Sets the size in device pixels. Tells whether it changed, which wipes the canvas. */
  resize(width: number, height: number, ratio: number): boolean {
    const { pen } = this;
    const { canvas } = pen.ctx;
    if (canvas.width === width && canvas.height === height && pen.ratio === ratio) return false;
    pen.ratio = ratio;
    Object.assign(canvas, { width, height });
    pen.ctx.scale(ratio, ratio);
    return true;
  }

  /** How many milliseconds the step just painted in an area must stay, so as not to flash. */
  holdFor({ x, y, width, height }: Rect, now: number): number {
    const { ctx, ratio } = this.pen;
    const area = { x: x * ratio, y: y * ratio, width: width * ratio, height: height * ratio };
    return this.#meter.holdFor(ctx.canvas, area, now);
  }
}
