import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { CellWindow, Scene, ViewAngle } from "../../../wasm/puzzlescope.mjs";
import { latestOnly } from "./latest.ts";
import { detailWindow, type View } from "./paint/camera.ts";
import { enlarging, layOut, mainWorld } from "./paint/layout.ts";
import { afterglowOf, approach, LONGEST_EASE_MS, RUSH_MS } from "./paint/motion.ts";
import { contains, type Rect } from "./paint/pen.ts";
import { type Look, Projector } from "./projector.ts";
import { Rig } from "./rig.ts";
import { type Place, type StorySource, UNTURNED, viewArgument } from "./source.ts";
import { chapterAt } from "./timeline.ts";

export interface StageInputs {
  source: ReadonlySignal<StorySource>;
  continuity: ReadonlySignal<string>;
  look: ReadonlySignal<Look>;
  step: Signal<number>;
  selected: Signal<Place | undefined>;
}

/** A scene, with the request that it answers. */
export interface Shot {
  scene: Scene;
  source: StorySource;
  continuity: string;
  step: number;
  window: CellWindow | undefined;
  angle: ViewAngle;
  enlarged: number;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const FRAME_MS = 17;

/** Reacts to the signals that `read` reads, and to no others. */
const watch = (read: () => unknown, react: () => void) =>
  effect(() => {
    read();
    untracked(react);
  });

/** Keeps a canvas showing the wanted step: asks for scenes, and animates from each to the next. */
export class Stage {
  readonly inputs: StageInputs;
  readonly rig = new Rig();
  /** What is on the canvas. */
  readonly shot = signal<Shot | undefined>(undefined);
  readonly turnable = computed(() =>
    Boolean(this.shot.value && mainWorld(this.shot.value.scene).turnable),
  );
  readonly view = signal<View | undefined>(undefined);
  /** The index of the pane that has been given most of the room. */
  readonly enlarged = signal(0);
  area: Rect = { x: 0, y: 0, width: 0, height: 0 };

  #projector: Projector | undefined;
  #newest: Shot | undefined;
  #paneCount = 1;
  #toReveal: Place | undefined;
  #ease: { from: Scene; start: number; duration: number } | undefined;
  #afterglow = { lag: 0, until: 0 };
  #steppedAt = -Infinity;
  #drawnAt = 0;
  #frame = 0;

  constructor(inputs: StageInputs) {
    this.inputs = inputs;
  }

  /** Starts painting on a canvas, at the size of its parent. Returns the way to stop. */
  attach(canvas: HTMLCanvasElement): () => void {
    const { source, step, look, selected } = this.inputs;
    const projector = (this.#projector = new Projector(canvas, look.peek()));
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = canvas.parentElement!;
      this.area = { x: 0, y: 0, width, height };
    };
    const observer = new ResizeObserver(() => {
      measure();
      this.#draw();
    });
    measure();
    observer.observe(canvas.parentElement!);
    const stops = [
      watch(
        () => [source.value, step.value, this.enlarged.value, this.rig.angle.value],
        this.#request,
      ),
      watch(() => [Object.assign(projector.pen, look.value), this.rig.goal.value], this.#drawSoon),
      watch(() => (this.#toReveal = selected.value), this.#reveal),
    ];
    // Moving to another screen changes the pixel density but not the box.
    addEventListener("resize", this.#drawSoon);
    return () => {
      for (const stop of stops) stop();
      observer.disconnect();
      removeEventListener("resize", this.#drawSoon);
      cancelAnimationFrame(this.#frame);
      this.#projector = undefined;
    };
  }

  readonly #request = latestOnly(async () => {
    const source = this.inputs.source.peek();
    const continuity = this.inputs.continuity.peek();
    const step = Math.min(this.inputs.step.peek(), source.outline.steps - 1);
    const newest = this.#newest;
    const continues = newest?.continuity === continuity;
    const view = continues ? this.rig.view() : undefined;
    const angle = continues ? this.rig.angle.peek() : UNTURNED;
    const window = view && detailWindow(view, this.rig.subject!.world);
    const enlarged = this.enlarged.peek();
    const same =
      JSON.stringify([window, angle]) === JSON.stringify([newest?.window, newest?.angle]);
    if (same && newest?.source === source && newest.step === step && newest.enlarged === enlarged)
      return;
    const scene = await source.scene(step, window, ...viewArgument(angle));
    if (!scene) return;
    this.#paneCount = scene.panes.length;
    this.#receive({
      scene: enlarging(scene, enlarged),
      source,
      continuity,
      step,
      window,
      angle,
      enlarged,
    });
  });

  /** Enlarges each lesser pane in turn, and then none. */
  enlargeNext() {
    this.enlarged.value = (this.enlarged.value + 1) % this.#paneCount;
  }

  /** The index of the pane at a screen point, or -1. */
  paneAt({ x, y }: Place): number {
    const scene = this.#newest?.scene;
    return scene ? layOut(scene, this.area).findIndex(({ plate }) => contains(plate, x, y)) : -1;
  }

  /** Enlarges the lesser pane at a screen point, or puts it back. */
  toggleEnlarged(point: Place) {
    const index = this.paneAt(point);
    if (index > 0) this.enlarged.value = this.enlarged.value ? 0 : index;
  }

  #receive(shot: Shot) {
    const before = this.#newest;
    this.#newest = shot;
    this.#frameSubject();
    if (before?.continuity !== shot.continuity) this.rig.reset(true);
    const sameView = before?.enlarged === shot.enlarged && before.angle === shot.angle;
    if (before?.source !== shot.source || !sameView)
      [this.#ease, this.#afterglow.until] = [undefined, 0];
    else if (before.step !== shot.step) this.#beginTransition(before, shot);
    const animating = this.#frame;
    this.rig.follow();
    this.#reveal();
    if (!animating || before?.source !== shot.source) this.#draw();
  }

  #beginTransition(before: Shot, shot: Shot) {
    const now = performance.now();
    const gap = now - this.#steppedAt;
    this.#steppedAt = now;
    const eased = gap >= RUSH_MS && Math.abs(shot.step - before.step) === 1;
    const duration = Math.min(gap, LONGEST_EASE_MS);
    this.#ease = eased ? { from: before.scene, start: now - FRAME_MS, duration } : undefined;
    const lag = gap < RUSH_MS ? afterglowOf(before.scene, shot.scene, this.rig.camera.zoom) : 0;
    if (lag || gap >= RUSH_MS) this.#afterglow = { lag, until: now + 3 * lag };

    // A close-up of one chapter's world says nothing about where to look in another's.
    const { outline } = shot.source;
    const [was, is] = [mainWorld(before.scene), mainWorld(shot.scene)];
    const resized = was.width !== is.width || was.height !== is.height;
    const turned = chapterAt(outline, before.step) !== chapterAt(outline, shot.step);
    if (turned && resized && !(is.focus && this.rig.following.peek())) this.rig.fit(true);
  }

  /** A place is chosen together with its step, and means nothing until that scene is here. */
  readonly #reveal = () => {
    if (!this.#toReveal || this.#newest?.step !== this.inputs.step.peek()) return;
    this.rig.reveal(this.#toReveal, 0.6);
    this.#toReveal = undefined;
  };

  #frameSubject() {
    const { scene } = this.#newest!;
    const frame = layOut(scene, this.area)[0]!.body;
    this.rig.subject = { world: mainWorld(scene), frame, ratio: devicePixelRatio };
  }

  readonly #drawSoon = () => {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  };

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const [projector, shot, { area, rig }] = [this.#projector, this.#newest, this];
    if (!projector || !shot || !area.width || !area.height) return;
    const now = performance.now();
    const elapsed = now - this.#drawnAt > RUSH_MS ? FRAME_MS : now - this.#drawnAt;
    this.#drawnAt = now;
    if (this.#fitCanvas(projector)) this.#afterglow.until = 0;
    this.#frameSubject();

    const travelling = rig.advance(elapsed, reducedMotion.matches);
    const ease = this.#ease;
    const glowing = now < this.#afterglow.until;
    if (ease && now < ease.start + ease.duration) {
      const progress = (now - ease.start) / ease.duration;
      projector.showBetween(
        ease.from,
        shot.scene,
        progress,
        area,
        rig.camera,
        !reducedMotion.matches,
      );
    } else {
      this.#ease = undefined;
      projector.show(
        shot.scene,
        area,
        rig.camera,
        glowing ? approach(elapsed, this.#afterglow.lag) : 1,
      );
    }
    if (travelling || glowing || this.#ease) this.#drawSoon();

    Object.assign(projector.pen.ctx.canvas.dataset, { step: shot.step, moving: this.#frame > 0 });
    batch(() => {
      this.shot.value = shot;
      this.view.value = rig.view();
    });
    this.#request();
  }

  #fitCanvas(projector: Projector): boolean {
    const ratio = devicePixelRatio;
    const width = Math.floor(this.area.width * ratio);
    const height = Math.floor(this.area.height * ratio);
    if (!projector.resize(width, height, ratio)) return false;
    const size = { width: `${width / ratio}px`, height: `${height / ratio}px` };
    Object.assign(projector.pen.ctx.canvas.style, size);
    return true;
  }
}
