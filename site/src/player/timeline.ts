import type { Chapter, Outline } from "../../../wasm/puzzlescope.mjs";
import { clamp } from "./paint/pen.ts";

const STORY_SECONDS = 20;
/** The longest that a step lasts. A chapter's last step always does, so that its result is seen. */
const SLOWEST_STEP = 0.8;
/** The least share of the track that a chapter gets, times the number of chapters. */
const LEAST_TRACK = 0.4;

export const chapterAt = ({ chapters }: Outline, step: number) =>
  chapters.findLast(({ first }) => first <= step);

/** Shares that add up to 1. By square root, a short chapter is not lost beside a long one. */
function sharesOf(chapters: Chapter[]): number[] {
  const total = chapters.reduce((sum, { steps }) => sum + Math.sqrt(steps), 0);
  return chapters.map(({ steps }) => Math.sqrt(steps) / total);
}

/** Reads `to` where `from`, which never falls, has the value. */
function interpolate(from: number[], to: number[], value: number): number {
  const next = from.findIndex((knot) => knot > value);
  if (next <= 0) return to.at(next)!;
  const share = (value - from[next - 1]!) / (from[next]! - from[next - 1]!);
  return to[next - 1]! + share * (to[next]! - to[next - 1]!);
}

/** When each step plays at the usual speed. A position is a step and the share of it gone by. */
export function scheduleOf({ chapters }: Outline) {
  const hold = Math.min(SLOWEST_STEP, STORY_SECONDS / 4 / chapters.length);
  const moving = STORY_SECONDS - hold * chapters.length;
  const [positions, times] = [[0], [0]];
  sharesOf(chapters).forEach((share, i) => {
    const { first, steps } = chapters[i]!;
    const end = times.at(-1)! + Math.min(share * moving, (steps - 1) * SLOWEST_STEP);
    positions.push(first + steps - 1, first + steps);
    times.push(end, end + hold);
  });
  return {
    timeAt: (position: number) => interpolate(positions, times, position),
    positionAt: (seconds: number) => interpolate(times, positions, seconds),
  };
}

/** Where each step lies on the slider's track, from 0 to 1. */
export function trackOf({ chapters }: Outline) {
  const gap = Math.min(0.012, 0.2 / chapters.length);
  const room = 1 - gap * (chapters.length - 1);
  let next = 0;
  const segments = sharesOf(chapters).map((share, i) => {
    const width = room * (share * (1 - LEAST_TRACK) + LEAST_TRACK / chapters.length);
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
