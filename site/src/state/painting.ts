import { computed, signal } from "@preact/signals";
import { unlessEnded } from "../engine/engine.ts";
import type { Place } from "../player/source.ts";
import { problemOf } from "./draft.ts";
import { draft } from "./inputs/store.ts";
import { editText } from "./navigation.ts";
import { step, story } from "./story.ts";

const MAX_UNDO = 200;

/** The texts before each stroke, valid for as long as the text is the one painting left. */
const strokes = signal({ before: [] as string[], text: "" });
const undoable = computed(() =>
  strokes.value.text === draft.value.text ? strokes.value.before : [],
);

/** Cells that the pointer passed while the last ones were being solved, a list for each stroke. */
const queue: { place: Place; brush: number }[][] = [];
let stroke: (typeof queue)[number] = [];
let recordedStroke: typeof stroke | undefined;

async function drain() {
  for (let dabs; (dabs = queue[0]); dabs.length > 0 || queue.shift()) {
    const [open, before, batch] = [story.value, draft.value, dabs.splice(0)];
    if (open?.draft !== before) continue;
    const text = await unlessEnded(open.core.paint(problemOf(before), step.value, batch));
    if (!text || text === before.text) continue;
    const earlier = undoable.value;
    const isNew = recordedStroke !== dabs;
    strokes.value = { before: isNew ? [...earlier, before.text].slice(-MAX_UNDO) : earlier, text };
    recordedStroke = dabs;
    await editText(text, "brush");
  }
}

export function paint(place: Place, brush: number, startsStroke: boolean) {
  if (startsStroke) stroke = [];
  stroke.push({ place, brush });
  if (!queue.includes(stroke) && queue.push(stroke) === 1) void drain();
}

export const undo = computed(() => {
  const last = undoable.value.at(-1);
  return last === undefined
    ? undefined
    : () => {
        strokes.value = { before: undoable.value.slice(0, -1), text: last };
        void editText(last, "brush");
      };
});
