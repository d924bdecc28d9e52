import type { Scene } from "../../../wasm/puzzlescope.mjs";
import type { Camera } from "./paint/camera.ts";
import { glide } from "./paint/motion.ts";
import type { Palette } from "./paint/palette.ts";
import { clipped, type Pen, type Rect } from "./paint/pen.ts";
import { paintScene } from "./paint/scene.ts";

export interface Look {
  palette: Palette;
  hideSecrets: boolean;
}

const spareContext = () => document.createElement("canvas").getContext("2d")!;

/** Puts scenes on a browser's canvas: whole, faded over what is there, or between two steps. */
export class Projector {
  readonly pen: Pen;
  readonly #back = spareContext();

  constructor(canvas: HTMLCanvasElement, look: Look, settings?: CanvasRenderingContext2DSettings) {
    this.pen = {
      ctx: canvas.getContext("2d", settings)!,
      scratch: spareContext(),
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
    for (const ctx of [pen.ctx, this.#back]) {
      Object.assign(ctx.canvas, { width, height });
      ctx.scale(ratio, ratio);
    }
    return true;
  }

  show(scene: Scene, area: Rect, camera: Camera, opacity = 1) {
    if (opacity >= 1) return paintScene(this.pen, scene, area, camera);
    paintScene({ ...this.pen, ctx: this.#back }, scene, area, camera);
    const { ctx } = this.pen;
    clipped(ctx, area, () => {
      ctx.resetTransform();
      ctx.globalAlpha = opacity;
      ctx.drawImage(this.#back.canvas, 0, 0);
    });
  }

  /** Both scenes have their moving marks in the same places, so only the rest cross-fades. */
  showBetween(from: Scene, to: Scene, progress: number, area: Rect, camera: Camera, glides = true) {
    const share = progress * progress * (3 - 2 * progress);
    this.show(glides ? glide(from, to, share) : from, area, camera);
    this.show(glides ? glide(to, from, 1 - share) : to, area, camera, share);
  }
}
