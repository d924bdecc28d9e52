// What happens between one scene and the next.

import type { Cells, Pane, Scene, World } from "../../../../wasm/puzzlescope.mjs";
import { Field, hasPoints, MARK_LENGTH } from "./fields.ts";

/** Steps that come faster than this are cut to, and slower ones are eased. */
const RUSH_MS = 125;
const LONGEST_EASE_MS = 280;
/** The share of a step spent getting there, so that it is also seen at rest. */
const EASED_SHARE = 0.6;
const MOST_FADING_CELLS = 250_000;

/** How long to ease into a step that came `gap` milliseconds after the last: 0 for a cut. */
export const easeTime = (from: number, to: number, gap: number) =>
  gap >= RUSH_MS && Math.abs(to - from) === 1 ? Math.min(gap * EASED_SHARE, LONGEST_EASE_MS) : 0;

/** A world with what is left of the last step's cells. */
export type FadingWorld = World & { fading?: { cells: Cells; opacity: number } | undefined };

const worldAt = (scene: Scene, index: number) => {
  const pane = scene.panes[index];
  return pane?.kind === "world" ? pane : undefined;
};

type Size = { width: number; height: number };
export const sameSize = (a: Size, b: Size) => a.width === b.width && a.height === b.height;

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

/** The cells that have changed, as they were. */
function fadingCells({ cells }: World, { cells: old }: World, opacity: number) {
  if (!cells || !old || !sameSize(cells, old) || old.paints.length > MOST_FADING_CELLS) return;
  const paints = old.paints.map((paint, at) => (paint === cells.paints[at] ? 0 : paint));
  return { cells: { ...old, paints }, opacity };
}

/**
 * A scene on its way in, as `progress` goes from 0 to 1. Marks glide from their namesakes, and
 * cells change colour. All else, and so all text, is the new scene's alone.
 */
export function arriving(scene: Scene, from: Scene, progress: number, glides = true): Scene {
  const left = (1 - progress) ** 2;
  const panes = scene.panes.map((pane, index): Pane & Partial<Pick<FadingWorld, "fading">> => {
    const twin = worldAt(from, index);
    if (pane.kind !== "world" || !twin || !sameSize(pane, twin)) return pane;
    const fading = fadingCells(pane, twin, left);
    return { ...pane, ...(glides && glideMarks(pane, twin, left)), fading };
  });
  return { ...scene, panes };
}

/** How much of the way an exponential approach goes in the time elapsed. */
export const approach = (elapsed: number, lag: number) => 1 - Math.exp(-elapsed / lag);
