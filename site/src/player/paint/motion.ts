// What happens between one scene and the next.

import type { Pane, Scene, World } from "../../../../wasm/puzzlescope.mjs";
import { Field, hasPoints, MARK_LENGTH, Shape } from "./fields.ts";

/** Steps that come faster than this are blended, and slower ones are eased. */
export const RUSH_MS = 125;
export const LONGEST_EASE_MS = 320;

const LONGEST_AFTERGLOW_MS = 90;
/** A picture of which this share changes in a frame gets the longest afterglow. */
const RESTLESS = 0.05;
/** Below this share, changes are too small to flash and are better seen sharp. */
const CALM = 0.006;
const SAMPLES = 4000;

const worldAt = (scene: Scene, index: number) => {
  const pane = scene.panes[index];
  return pane?.kind === "world" ? pane : undefined;
};

const sameSize = (a: World, b: World) => a.width === b.width && a.height === b.height;

function glideMarks(world: World, { marks: other, points: otherPoints }: World, share: number) {
  const places = new Map<number, number>();
  for (let at = 0; at < other.length; at += MARK_LENGTH) {
    if (other[at + Field.id]) places.set(other[at + Field.id]!, at);
  }
  if (!places.size) return {};
  const between = (from: number, to: number) => from + (to - from) * share;
  const marks = world.marks.slice();
  let points: Float32Array | undefined;
  for (let at = 0; at < marks.length; at += MARK_LENGTH) {
    const shape = marks[at + Field.shape]!;
    const twin = places.get(marks[at + Field.id]!);
    if (twin === undefined || other[twin + Field.shape] !== shape) continue;
    if (!hasPoints(shape)) {
      for (let field = Field.x; field <= Field.size; field++)
        marks[at + field] = between(marks[at + field]!, other[twin + field]!);
    } else if (marks[at + Field.y2] === other[twin + Field.y2]) {
      points ??= world.points.slice();
      const [own, theirs] = [2 * marks[at + Field.x2]!, 2 * other[twin + Field.x2]!];
      for (let i = 0; i < 2 * marks[at + Field.y2]!; i++)
        points[own + i] = between(world.points[own + i]!, otherPoints[theirs + i]!);
    }
  }
  return { marks, points: points ?? world.points };
}

/** The scene, with each mark moved a share of the way to its namesake in the other scene. */
export function glide(scene: Scene, other: Scene, share: number): Scene {
  const panes = scene.panes.map((pane, index): Pane => {
    const twin = worldAt(other, index);
    if (pane.kind !== "world" || !twin || !sameSize(pane, twin)) return pane;
    return { ...pane, ...glideMarks(pane, twin, share) };
  });
  return { ...scene, panes };
}

/** Odd, so that samples do not keep to the same columns or to one kind of mark. */
const strideFor = (count: number) => Math.floor(count / SAMPLES) | 1;

function markArea(marks: Float32Array, at: number): number {
  if (at >= marks.length) return 0;
  const shape = marks[at + Field.shape]!;
  const width = Math.abs(marks[at + Field.x2]! - marks[at + Field.x]!);
  const height = Math.abs(marks[at + Field.y2]! - marks[at + Field.y]!);
  const size = marks[at + Field.size]!;
  if (hasPoints(shape)) return 1;
  if (shape === Shape.box) return width * height;
  return (shape <= Shape.outline ? width + height : size) * size * 3;
}

/** Roughly what share of a world looks different in the other. */
function changedShare(a: World, b: World): number {
  if (!sameSize(a, b)) return 1;
  let area = 0;
  const [before = [], after = []] = [a.cells?.paints, b.cells?.paints];
  for (let at = 0, stride = strideFor(after.length); at < after.length; at += stride) {
    if (before[at] !== after[at]) area += stride;
  }
  const length = Math.max(a.marks.length, b.marks.length);
  const stride = strideFor(length / MARK_LENGTH);
  const telling = [Field.paint, Field.x, Field.y, Field.x2, Field.y2];
  for (let at = 0; at < length; at += stride * MARK_LENGTH) {
    if (telling.every((field) => a.marks[at + field] === b.marks[at + field])) continue;
    area += stride * Math.max(markArea(a.marks, at), markArea(b.marks, at));
  }
  return area / (a.width * a.height);
}

/** How long, in milliseconds, the old picture must linger so that the change does not flash. */
export function afterglowOf(from: Scene, to: Scene, zoom: number): number {
  const shares = to.panes.map((pane, index) => {
    const twin = worldAt(from, index);
    if (pane.kind !== "world") return 0;
    return twin ? changedShare(twin, pane) * (index ? 0.25 : zoom) : 1;
  });
  const share = Math.max(...shares);
  return share > CALM ? LONGEST_AFTERGLOW_MS * Math.min(1, share / RESTLESS) : 0;
}

/** How much of the way an exponential approach goes in the time elapsed. */
export const approach = (elapsed: number, lag: number) => (lag ? 1 - Math.exp(-elapsed / lag) : 1);
