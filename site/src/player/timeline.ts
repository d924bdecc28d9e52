import type { Chapter, Outline } from "../../../wasm/puzzlescope.mjs";
import { clamp } from "./paint/pen.ts";

const STORY_SECONDS = 30;
/** The longest that a step lasts. A chapter's last step always does, so that its result is seen. */
const SLOWEST_STEP = 0.8;
/** Each chapter opens at this many steps a second, for a share of its time or at most 3 seconds. */
const OPENING = { pace: 2.5, share: 0.3, seconds: 3 };
/** The share of the time after the opening over which a chapter gathers speed. */
const RUN_UP = 0.4;
const KNOTS = 64;
/** The share of the time, and of the slider's track, that goes to all chapters alike. */
const EVEN_SHARE = 0.4;

type Span = Pick<Chapter, "first" | "steps">;

/** Shares that add up to 1. By square root, a short chapter is not lost beside a long one. */
function sharesOf(chapters: Span[]): number[] {
  const total = chapters.reduce((sum, { steps }) => sum + Math.sqrt(steps), 0);
  return chapters.map(
    ({ steps }) => (Math.sqrt(steps) / total) * (1 - EVEN_SHARE) + EVEN_SHARE / chapters.length,
  );
}

/** Reads `to` where `from`, which never falls, has the value. */
function interpolate(from: number[], to: number[], value: number): number {
  const next = from.findIndex((knot) => knot > value);
  if (next <= 0) return to.at(next)!;
  const share = (value - from[next - 1]!) / (from[next]! - from[next - 1]!);
  return to[next - 1]! + share * (to[next]! - to[next - 1]!);
}

/** How many of a chapter's steps have gone by at each time. The extra speed comes in as a cube. */
function progressOf(steps: number, seconds: number) {
  const pace = Math.min(OPENING.pace, steps / seconds);
  const opening = Math.min(OPENING.seconds, OPENING.share * seconds);
  const runUp = RUN_UP * (seconds - opening);
  function rushed(time: number) {
    const since = Math.max(0, time - opening);
    return since < runUp ? since ** 4 / runUp ** 3 / 4 : since - 0.75 * runUp;
  }
  return (time: number) =>
    pace * time + ((steps - pace * seconds) * rushed(time)) / rushed(seconds);
}

/**
 * When each step of some chapters plays, in `seconds` or less if they are short. A position is a
 * step and the share of it gone by.
 */
export function scheduleOf(chapters: Span[], seconds = STORY_SECONDS) {
  const hold = Math.min(SLOWEST_STEP, seconds / 4 / chapters.length);
  const moving = seconds - hold * chapters.length;
  const [positions, times]: [number[], number[]] = [[], []];
  sharesOf(chapters).forEach((share, i) => {
    const { first, steps } = chapters[i]!;
    const start = times.at(-1) ?? 0;
    const length = Math.min(share * moving, (steps - 1) * SLOWEST_STEP);
    const progress = progressOf(steps - 1, length);
    for (let knot = 0; knot < (length ? KNOTS : 0); knot++) {
      positions.push(first + progress((length * knot) / KNOTS));
      times.push(start + (length * knot) / KNOTS);
    }
    positions.push(first + steps - 1, first + steps);
    times.push(start + length, start + length + hold);
  });
  return {
    length: times.at(-1)!,
    timeAt: (position: number) => interpolate(positions, times, position),
    positionAt: (time: number) => interpolate(times, positions, time),
  };
}

/** Where each step lies on the slider's track, from 0 to 1. */
export function trackOf({ chapters }: Outline) {
  const gap = Math.min(0.012, 0.2 / chapters.length);
  const room = 1 - gap * (chapters.length - 1);
  let next = 0;
  const segments = sharesOf(chapters).map((share, i) => {
    const width = room * share;
    const start = next;
    next += width + gap;
    return { ...chapters[i]!, start, width };
  });
  const steps = segments.flatMap(({ first, steps: count }) => [first, first + count - 1]);
  const shares = segments.flatMap(({ start, width }) => [start, start + width]);
  return {
    segments,
    shareAt: (step: number) => interpolate(steps, shares, step),
    stepAt: (share: number) => Math.round(interpolate(shares, steps, clamp(share, 0, 1))),
  };
}

/** How steps are shown and typed: by number or, since that can be an answer, in per cent. */
export interface Numbering {
  inPercent: boolean;
  last: number;
  numberOf(step: number): number;
  stepOf(number: number): number;
}

export function numberingOf(outline: Outline, inPercent: boolean): Numbering {
  const same = (step: number) => step;
  if (!inPercent) return { inPercent, last: outline.steps - 1, numberOf: same, stepOf: same };
  const { shareAt, stepAt } = trackOf(outline);
  return {
    inPercent,
    last: 100,
    numberOf: (step) => Math.round(100 * shareAt(step)),
    stepOf: (number) => stepAt(number / 100),
  };
}
