import type { Chapter, Scene, ViewAngle, World } from "../../../wasm/puzzlescope.mjs";
import { chapterAt, openChapters, type ShownOutline } from "../player/cover.ts";
import { CUT_HOLD_MS, HOLD_MS } from "../player/flicker.ts";
import { type Camera, detailWindow, FITTED } from "../player/paint/camera.ts";
import { type Card, cardPicture, paintCard } from "../player/paint/card.ts";
import { enlarging, layOut, mainWorld } from "../player/paint/layout.ts";
import { arriving, easeTime, sameSize } from "../player/paint/motion.ts";
import { type Look, Projector } from "../player/projector.ts";
import { Rig } from "../player/rig.ts";
import { viewArgument } from "../player/source.ts";
import type { Shot } from "../player/stage.ts";
import { scheduleOf } from "../player/timeline.ts";

export interface Script {
  /** What the player shows, whose story, angle and enlarged pane the clip takes. */
  shot: Shot;
  outline: ShownOutline;
  look: Look;
  camera: Camera;
  following: boolean;
  /** Whether a solid makes one full turn in the course of the clip. */
  spins: boolean;
  words: Pick<Card, "title" | "credit" | "keys" | "caption">;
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
/** How long frames are made before the page gets a turn. */
const TURN_MS = 50;

/** The stretches of a range of steps that are not covered. */
const spansOf = ({ outline, from, to }: Script) =>
  openChapters(outline)
    .map(({ first, steps }) => {
      const start = Math.max(first, from);
      return { first: start, steps: Math.min(first + steps, to + 1) - start };
    })
    .filter(({ steps }) => steps > 0);

/**
 * Paints the frames of a clip, in order, on a canvas of its own. It goes by the clip's time and
 * never by a clock, so a slow device makes the same frames.
 */
export class Film {
  readonly canvas = document.createElement("canvas");
  readonly script: Script;
  readonly #projector: Projector;
  readonly #card: Card;
  readonly #rig = new Rig();
  readonly #lastStep: number;
  readonly #schedule: ReturnType<typeof scheduleOf>;
  #shown: { step: number; scene: Scene; since: number } | undefined;
  #chapter: Chapter | undefined;
  #ease: { from: Scene; duration: number } | undefined;
  #travelling = false;
  #heldUntil = 0;

  constructor(script: Script) {
    const { width, height } = (this.script = script);
    const ratio = Math.max(1, Math.round((4 * Math.min(width, height)) / CARD_SIDE) / 4);
    this.#projector = new Projector(this.canvas, script.look, true);
    this.#projector.resize(width, height, ratio);
    this.#card = { x: 0, y: 0, width: width / ratio, height: height / ratio, ...script.words };
    const spans = spansOf(script);
    const last = spans.at(-1);
    if (!last) throw new Error("All of that range is still covered.");
    this.#lastStep = last.first + last.steps - 1;
    this.#schedule = scheduleOf(spans, script.seconds);
    this.#rig.following.value = script.following;
  }

  /** Paints each frame in turn, and gives its start in seconds and whether it is a new picture. */
  async *frames(rate: number, job: Job) {
    const count = Math.round(this.script.seconds * rate);
    let rested = performance.now();
    for (let frame = 0; frame < count; frame++) {
      job.signal.throwIfAborted();
      const isNew = await this.paint((1000 * frame) / rate, 1000 / rate, frame === count - 1);
      yield { start: frame / rate, isNew };
      job.onProgress(frame / count);
      // A hidden tab has nothing to show, and its timers crawl.
      if (document.hidden || performance.now() < rested + TURN_MS) continue;
      await new Promise((resume) => setTimeout(resume));
      rested = performance.now();
    }
  }

  /** Paints the frame at a time, in milliseconds. Tells whether it differs from the last. */
  async paint(now = 0, elapsed = 0, isLast = false): Promise<boolean> {
    const { spins, seconds, shot } = this.script;
    const before = this.#shown;
    const step = isLast ? this.#lastStep : this.#stepAt(now);
    const stepped = step !== before?.step;
    if (!stepped && !this.#ease && !this.#travelling && !spins) return false;

    if (stepped) {
      const duration = before && !spins ? easeTime(before.step, step, now - before.since) : 0;
      this.#ease = before && duration ? { from: before.scene, duration } : undefined;
    }
    const yaw = shot.angle.yaw + (spins ? (2 * Math.PI * now) / 1000 / seconds : 0);
    const angle = { ...shot.angle, yaw };
    let scene = await this.#fetch(step, angle);
    this.#frameSubject(step, scene);
    if (stepped && this.#rig.follow(!this.#ease)) this.#heldUntil = now + CUT_HOLD_MS;
    this.#travelling = this.#rig.advance(elapsed, false);
    const window = detailWindow(this.#rig.view()!, mainWorld(scene));
    if (window) scene = await this.#fetch(step, angle, window);
    const since = stepped ? now : before.since;
    this.#shown = { step, scene, since };

    const progress = this.#ease ? (now - since + elapsed) / this.#ease.duration : 1;
    if (progress >= 1 || isLast) this.#ease = undefined;
    if (this.#ease) scene = arriving(scene, this.#ease.from, progress);
    paintCard(this.#projector.pen, scene, this.#card, this.#rig.camera);
    if (stepped) {
      const hold = this.#projector.holdFor(cardPicture(this.#card), now);
      this.#heldUntil = Math.max(this.#heldUntil, now + hold);
    }
    return true;
  }

  /** A range with too few steps to fill the clip is stretched. */
  #stepAt(now: number): number {
    const { length, positionAt } = this.#schedule;
    const position = positionAt((now / 1000 / this.script.seconds) * length);
    const due = Math.min(Math.floor(position), this.#lastStep);
    const shown = this.#shown;
    if (!shown) return due;
    // The result must not lose its moment at the end to a long hold.
    const limit = due === this.#lastStep ? shown.since + HOLD_MS : Infinity;
    return now < Math.min(this.#heldUntil, limit) ? shown.step : due;
  }

  async #fetch(step: number, angle: ViewAngle, window?: Shot["window"]): Promise<Scene> {
    const { source, enlarged } = this.script.shot;
    const scene = await source.scene(step, window, ...viewArgument(angle));
    if (!scene) throw new Error("The input changed while the file was being made.");
    return enlarging(scene, enlarged);
  }

  #frameSubject(step: number, scene: Scene) {
    const world = mainWorld(scene);
    const frame = layOut(scene, cardPicture(this.#card))[0]!.body;
    this.#rig.subject = { world, frame, ratio: this.#projector.pen.ratio };
    const chapter = chapterAt(this.script.outline, step);
    if (chapter === this.#chapter) return;
    this.#chapter = chapter;
    this.#ease = undefined;
    const { following, camera, from, to } = this.script;
    this.#rig.goal.value = this.#zoomSuits(world) ? camera : FITTED;
    if (following && world.focus && from < to) this.#rig.reveal(world.focus, 0);
    this.#rig.camera = this.#rig.goal.value;
  }

  /** A close-up chosen in one chapter would crop another, unless that shows the same map. */
  #zoomSuits({ cells, focus }: World): boolean {
    const { shot, outline, following } = this.script;
    if (this.#chapter === chapterAt(outline, shot.step) || (following && focus)) return true;
    const chosen = mainWorld(shot.scene).cells;
    return Boolean(cells && chosen && sameSize(cells, chosen));
  }
}
