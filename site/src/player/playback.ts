import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { isCovered, openChapters, type ShownOutline, stopAfter } from "./cover.ts";
import { clamp } from "./paint/pen.ts";
import { scheduleOf } from "./timeline.ts";

/** A multiple of the usual speed, or a number of steps a second. */
export const SPEEDS = [
  ...[1, 4, 15].map((steps) => ({ label: `${steps} / s`, steps, factor: 0 })),
  ...[0.1, 0.25, 0.5, 1, 2, 4].map((factor) => ({ label: `${factor}×`, steps: 0, factor })),
];

/** After a stall, or time in a hidden tab, play goes on from where it was. */
const LONGEST_TICK_MS = 250;

/** Moves the step: by the clock, and by the transport's commands. */
export class Playback {
  readonly playing = signal(false);
  readonly speed = signal(SPEEDS.findIndex(({ factor }) => factor === 1));
  readonly step: Signal<number>;
  readonly #outline: ReadonlySignal<ShownOutline>;
  readonly #isReady: (now: number) => boolean;
  #frame = 0;
  #touched = false;

  /** While `isReady` says no, the clock runs on but the step stays. */
  constructor(
    step: Signal<number>,
    outline: ReadonlySignal<ShownOutline>,
    isReady: (now: number) => boolean,
  ) {
    this.#isReady = isReady;
    this.step = step;
    this.#outline = outline;
  }

  get last() {
    return this.#outline.value.steps - 1;
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.playing.value = false;
  }

  /** Called for a new story. */
  reset() {
    this.pause();
    this.#touched = false;
  }

  go(step: number) {
    this.pause();
    this.#touched = true;
    this.step.value = clamp(Math.round(step), 0, this.last);
  }

  goBy(steps: number) {
    this.go(this.step.value + steps);
  }

  /** The nearest key moment after the present step (1) or before it (-1). */
  moment(direction: 1 | -1) {
    const { keyMoments } = this.#outline.value;
    const present = this.step.value;
    return direction > 0
      ? keyMoments.find(({ step }) => step > present)
      : keyMoments.findLast(({ step }) => step < present);
  }

  goToMoment(direction: 1 | -1) {
    this.go(this.moment(direction)?.step ?? this.step.value);
  }

  /** The poster is where a story rests before it is told, so play starts over from there too. */
  toggle() {
    if (this.playing.value) return this.pause();
    let outline = this.#outline.value;
    const [opening] = openChapters(outline);
    if (!opening) return;
    let shown = this.step.value;
    const resting = !this.#touched && shown === outline.poster;
    if (resting || isCovered(outline, shown) || shown === stopAfter(outline, shown))
      this.step.value = shown = opening.first;
    this.#touched = true;
    this.playing.value = true;
    let position = shown;
    let before = performance.now();
    const tick = (now: number) => {
      if (shown !== this.step.value) {
        // The page has a step to show, unless it only carried this one over to an edited input.
        if (outline === this.#outline.value) return this.pause();
        position = shown = this.step.value;
      }
      outline = this.#outline.value;
      if (isCovered(outline, shown)) return this.pause();
      const stop = stopAfter(outline, shown);
      position = this.#advanced(position, clamp(now - before, 0, LONGEST_TICK_MS) / 1000);
      before = now;
      if (this.#isReady(now)) {
        if (position >= stop) return this.go(stop);
        this.step.value = shown = Math.floor(position);
      }
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  #advanced(position: number, seconds: number): number {
    const { steps, factor } = SPEEDS[this.speed.value]!;
    if (steps) return position + steps * seconds;
    const { timeAt, positionAt } = scheduleOf(this.#outline.value.chapters);
    return Math.max(position, positionAt(timeAt(position) + seconds * factor));
  }
}
