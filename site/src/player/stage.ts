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
import { chapterAt, isCovered, type ShownOutline } from "./cover.ts";
import { CUT_HOLD_MS } from "./flicker.ts";
import { latestOnly } from "./latest.ts";
import { detailWindow, type View } from "./paint/camera.ts";
import { enlarging, layOut, mainWorld, type PlacedPane } from "./paint/layout.ts";
import { type ScrolledListing, scrollListing } from "./paint/listing.ts";
import { arriving, easeTime, sameSize } from "./paint/motion.ts";
import { contains, type Rect } from "./paint/pen.ts";
import { paintScene } from "./paint/scene.ts";
import { type Look, Projector } from "./projector.ts";
import { Rig } from "./rig.ts";
import { type Place, type StorySource, UNTURNED, viewArgument } from "./source.ts";

export interface StageInputs {
  source: ReadonlySignal<StorySource>;
  outline: ReadonlySignal<ShownOutline>;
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
/** A longer time since the last frame was a rest, not a slow frame. */
const REST_MS = 125;

/** Reacts to the signals that `read` reads, and to no others. */
const watch = (read: () => unknown, react: () => void) =>
  effect(() => {
    read();
    untracked(react);
  });

/** The same step, asked for again, has its listings where they were scrolled to. */
function keepScrolling(before: Scene, after: Scene) {
  for (const pane of after.panes) {
    const twin = before.panes.find(({ kind, title }) => kind === "listing" && title === pane.title);
    if (twin) Object.assign(pane, { top: (twin as ScrolledListing).top });
  }
}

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
  #meteredStep = -1;
  #heldUntil = 0;
  #steppedAt = -Infinity;
  #drawnAt = 0;
  #frame = 0;

  constructor(inputs: StageInputs) {
    this.inputs = inputs;
  }

  /** Starts painting on a canvas, at the size of its parent. Returns the way to stop. */
  attach(canvas: HTMLCanvasElement): () => void {
    const { source, step, look, selected } = this.inputs;
    const projector = (this.#projector = new Projector(canvas, look.peek(), false));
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
      this.#frame = 0;
      this.#projector = this.#newest = this.shot.value = undefined;
    };
  }

  readonly #request = latestOnly(async () => {
    const source = this.inputs.source.peek();
    const continuity = this.inputs.continuity.peek();
    const step = Math.min(this.inputs.step.peek(), source.outline.steps - 1);
    if (!this.#projector || isCovered(this.inputs.outline.peek(), step)) return;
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
    if (!scene || !this.#projector) return;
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

  /** Whether play may move on: the present step has been painted, and has stayed long enough. */
  isReady(now: number): boolean {
    const shot = this.#newest;
    if (shot?.step !== this.inputs.step.peek()) return false;
    if (shot.step !== this.#meteredStep) {
      this.#meteredStep = shot.step;
      if (shot !== this.shot.peek()) this.#draw();
      this.#heldUntil = Math.max(this.#heldUntil, now + this.#projector!.holdFor(this.area, now));
    }
    return now >= this.#heldUntil;
  }

  /** Enlarges each lesser pane in turn, and then none. */
  enlargeNext() {
    this.enlarged.value = (this.enlarged.value + 1) % this.#paneCount;
  }

  get panes(): PlacedPane[] {
    return this.#newest ? layOut(this.#newest.scene, this.area) : [];
  }

  /** The index of the pane at a screen point, or -1. */
  paneAt({ x, y }: Place): number {
    return this.panes.findIndex(({ plate }) => contains(plate, x, y));
  }

  /** Scrolls a pane by pixels until the next step, if it is a listing. Tells whether it moved. */
  scroll(placed: PlacedPane | undefined, pixels: number): boolean {
    const moved =
      placed?.pane.kind === "listing" && scrollListing(placed.pane, placed.body, pixels);
    if (moved) this.#drawSoon();
    return moved;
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
    const sameStory = before?.source === shot.source;
    const stepped = sameStory && before.step !== shot.step;
    if (stepped) this.#beginTransition(before, shot);
    else if (sameStory) keepScrolling(before.scene, shot.scene);
    const rushing = stepped && !this.#ease;
    const sameView = before?.enlarged === shot.enlarged && before.angle === shot.angle;
    if (!sameStory || !sameView) this.#ease = undefined;
    const animating = this.#frame;
    if (this.rig.follow(rushing)) this.#heldUntil = performance.now() + CUT_HOLD_MS;
    this.#reveal();
    if (!animating || !sameStory) this.#draw();
  }

  #beginTransition(before: Shot, shot: Shot) {
    const now = performance.now();
    const duration = easeTime(before.step, shot.step, now - this.#steppedAt);
    this.#steppedAt = now;
    this.#ease = duration ? { from: before.scene, start: now - FRAME_MS, duration } : undefined;

    // A close-up of one chapter's world says nothing about where to look in another's.
    const { outline } = shot.source;
    const [was, is] = [mainWorld(before.scene), mainWorld(shot.scene)];
    const turned = chapterAt(outline, before.step) !== chapterAt(outline, shot.step);
    if (turned && !sameSize(was, is) && !(is.focus && this.rig.following.peek()))
      this.rig.fit(true);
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
    const elapsed = now - this.#drawnAt > REST_MS ? FRAME_MS : now - this.#drawnAt;
    this.#drawnAt = now;
    this.#fitCanvas(projector);
    this.#frameSubject();

    const travelling = rig.advance(elapsed, reducedMotion.matches);
    if (this.#ease && now >= this.#ease.start + this.#ease.duration) this.#ease = undefined;
    const ease = this.#ease;
    const scene = ease
      ? arriving(shot.scene, ease.from, (now - ease.start) / ease.duration, !reducedMotion.matches)
      : shot.scene;
    paintScene(projector.pen, scene, area, rig.camera);
    if (travelling || ease) this.#drawSoon();

    Object.assign(projector.pen.ctx.canvas.dataset, { step: shot.step, moving: this.#frame > 0 });
    batch(() => {
      this.shot.value = shot;
      this.view.value = rig.view();
    });
    this.#request();
  }

  #fitCanvas(projector: Projector) {
    const ratio = devicePixelRatio;
    const width = Math.floor(this.area.width * ratio);
    const height = Math.floor(this.area.height * ratio);
    if (!projector.resize(width, height, ratio)) return;
    const size = { width: `${width / ratio}px`, height: `${height / ratio}px` };
    Object.assign(projector.pen.ctx.canvas.style, size);
  }
}
