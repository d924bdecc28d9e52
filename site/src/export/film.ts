import type { Scene } from "../../../wasm/puzzlescope.mjs";
import { type Camera, detailWindow, keeping, towards } from "../player/paint/camera.ts";
import { cardPicture, paintCardWords } from "../player/paint/card.ts";
import { mainWorld } from "../player/paint/layout.ts";
import { afterglowOf, approach, LONGEST_EASE_MS, RUSH_MS } from "../player/paint/motion.ts";
import type { Rect } from "../player/paint/pen.ts";
import { mainView } from "../player/paint/scene.ts";
import { type Look, Projector } from "../player/projector.ts";
import { FOLLOWING_LAG_MS, FOLLOWING_SLACK } from "../player/rig.ts";
import type { StorySource } from "../player/source.ts";
import { scheduleOf } from "../player/timeline.ts";

export interface Script {
  source: StorySource;
  title: string;
  look: Look;
  camera: Camera;
  following: boolean;
  /** In the file's pixels. */
  width: number;
  height: number;
  /** The first and last steps, and how long the clip lasts. */
  from: number;
  to: number;
  seconds: number;
}

/** How an encoder reports, and learns that it should stop. */
export interface Job {
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** A card's words are sized for one whose shorter side is about this long. */
const CARD_SIDE = 600;
const LAST_STEP_SECONDS = 1;

/** Paints the frames of a clip, in order, on a canvas of its own. */
export class Film {
  readonly canvas = document.createElement("canvas");
  readonly script: Script;
  readonly #projector: Projector;
  readonly #card: Rect;
  readonly #picture: Rect;
  #camera: Camera;
  #time = -Infinity;
  #shown: { step: number; scene: Scene } | undefined;
  #earlier: Scene | undefined;
  #arrival = 0;
  #afterglow = 0;

  constructor(script: Script) {
    const { width, height } = (this.script = script);
    const ratio = Math.max(1, Math.round((4 * Math.min(width, height)) / CARD_SIDE) / 4);
    this.#projector = new Projector(this.canvas, script.look, { willReadFrequently: true });
    this.#projector.resize(width, height, ratio);
    this.#card = { x: 0, y: 0, width: width / ratio, height: height / ratio };
    this.#picture = cardPicture(this.#card);
    this.#camera = script.camera;
  }

  /** Paints the frame at a time from the start of the clip. */
  async paint(seconds: number) {
    const { step, stepMs } = this.#stepAt(seconds);
    const time = seconds * 1000;
    const elapsed = time - this.#time;
    this.#time = time;
    const before = this.#shown;
    const scene =
      step === before?.step && !this.script.following
        ? before.scene
        : await this.#fetch(step, elapsed);
    this.#shown = { step, scene };
    if (before && step !== before.step) {
      const eased = stepMs >= RUSH_MS && step === before.step + 1;
      this.#earlier = eased ? before.scene : undefined;
      this.#afterglow = eased ? 0 : afterglowOf(before.scene, scene, this.#camera.zoom);
      this.#arrival = time - elapsed / 2;
    }

    const age = time - this.#arrival;
    const progress = age / Math.min(stepMs, LONGEST_EASE_MS);
    if (this.#earlier && progress < 1) {
      this.#projector.showBetween(this.#earlier, scene, progress, this.#picture, this.#camera);
    } else {
      const opacity = age < 3 * this.#afterglow ? approach(elapsed, this.#afterglow) : 1;
      this.#projector.show(scene, this.#picture, this.#camera, opacity);
    }
    paintCardWords(this.#projector.pen, scene, this.script.title, this.#card);
  }

  /** The story keeps its usual pacing, stretched to leave the last step a moment at the end. */
  #stepAt(seconds: number) {
    const { source, from, to, seconds: length } = this.script;
    const { timeAt, positionAt } = scheduleOf(source.outline);
    const moving = length - Math.min(LAST_STEP_SECONDS, length / 4);
    const pace = (timeAt(to) - timeAt(from)) / moving;
    const position = seconds < moving ? positionAt(timeAt(from) + seconds * pace) : to;
    const step = Math.max(from, Math.floor(position));
    return { step, stepMs: (1000 * (timeAt(step) - timeAt(step - 1))) / pace };
  }

  /** The step's scene, with close-up detail if the camera, once it has followed, is near. */
  async #fetch(step: number, elapsed: number): Promise<Scene> {
    const { source, following } = this.script;
    const viewOf = (scene: Scene) =>
      mainView(scene, this.#picture, this.#projector.pen.ratio, this.#camera);
    const plain = await source.scene(step, undefined);
    if (!plain) throw new Error("The input changed while the file was being made.");
    const world = mainWorld(plain);
    if (following && world.focus) {
      const goal = keeping(this.#camera, world.focus, viewOf(plain), world, FOLLOWING_SLACK);
      this.#camera = towards(this.#camera, goal, approach(elapsed, FOLLOWING_LAG_MS));
    }
    const window = detailWindow(viewOf(plain), world);
    return (window && (await source.scene(step, window))) ?? plain;
  }
}
