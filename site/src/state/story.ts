import { batch, signal } from "@preact/signals";
import type { Outline, TableQuery } from "../../../wasm/puzzlescope.mjs";
import { type Core, unlessEnded } from "../engine/engine.ts";
import type { Place, StorySource } from "../player/source.ts";
import type { Draft } from "./draft.ts";

export interface Story extends StorySource {
  core: Core;
  /** The input it tells of. It stays on screen until the next story is ready. */
  draft: Draft;
  continuity: string;
}

export const story = signal<Story | undefined>(undefined);
export const step = signal(0);
export const selectedPlace = signal<Place | undefined>(undefined);
export const shownTable = signal(0);
/** A row of the shown table, by its index in the table's own order. */
export const selectedRow = signal<{ index: number } | undefined>(undefined);

/** After an edit, the picture stays at the same point of the same chapter. */
function carriedStep(before: Outline, after: Outline) {
  const index = before.chapters.findLastIndex(({ first }) => first <= step.value);
  const [old, now] = [before.chapters[index], after.chapters[index]];
  const sameChapters = before.chapters.length === after.chapters.length;
  if (step.value === before.poster || !sameChapters || !old || !now) return after.poster;
  const offset = step.value - old.first;
  return now.first + (offset === old.steps - 1 ? now.steps - 1 : Math.min(offset, now.steps - 1));
}

const continuityOf = (inputId: number, { puzzle }: Draft) => `${inputId} ${puzzle}`;

/** Whether the story on screen is of this input, or of an earlier edit of it. */
export const storyIsFor = (inputId: number, draft: Draft) =>
  story.value?.continuity === continuityOf(inputId, draft);

export function tell(core: Core, outline: Outline, draft: Draft, inputId: number, at?: number) {
  const before = storyIsFor(inputId, draft) ? story.value?.outline : undefined;
  batch(() => {
    const wanted = at ?? (before ? carriedStep(before, outline) : outline.poster);
    step.value = Math.min(wanted, outline.steps - 1);
    selectedPlace.value = selectedRow.value = undefined;
    if (!before || shownTable.value >= outline.tables.length) shownTable.value = 0;
    story.value = {
      core,
      draft,
      continuity: continuityOf(inputId, draft),
      outline,
      scene: (...request) => unlessEnded(core.scene(...request)),
      inspect: (...request) => unlessEnded(core.inspect(...request)),
    };
  });
}

export const ownOrder = (table: number) => ({
  table,
  sortColumn: -1,
  descending: false,
  filter: "",
});

export function selectRow(table: number, index: number) {
  batch(() => {
    shownTable.value = table;
    selectedRow.value = { index };
  });
}

export function selectPlace(x = NaN, y = NaN) {
  selectedPlace.value = Number.isNaN(x) ? undefined : { x, y };
}

/** Selects the row at a position of a query, and moves the picture to its step and place. */
export async function goToRow({ core }: Story, query: TableQuery, position: number) {
  const page = await unlessEnded(core.tablePage(query, position, 1));
  const [index, rowStep = -1, x, y] = page?.links ?? [];
  if (index === undefined) return;
  batch(() => {
    selectRow(query.table, index);
    selectPlace(x, y);
    if (rowStep >= 0) step.value = rowStep;
  });
}
