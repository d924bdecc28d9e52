import { computed, effect, signal } from "@preact/signals";
import { draft } from "../state/inputs/store.ts";
import { afterNextPaint, inputId, report } from "../state/session.ts";

/** Browsers take seconds to lay out megabytes, so the box holds only the head of a long text. */
export const MAX_SHOWN = 70_000;
const HEAD = 20_000;
const PREVIEW_LINES = /^(.*\n){200}/;
const MAX_PREVIEW_MS = 100;

export const text = computed(() => draft.value.text);

/** As a text box has it, with plain line ends. */
export const plain = (given: string) => given.replaceAll(/\r\n?/g, "\n");

/** The input of which the box holds only the first lines for now. */
const previewed = signal<number | undefined>(undefined);
const endPreview = () => (previewed.value = undefined);

/** Laying out a few thousand lines takes longer than solving them, so the answers go first. */
export function previewUntilAnswered() {
  previewed.value = inputId.value;
  setTimeout(endPreview, MAX_PREVIEW_MS);
}

effect(() => {
  if (previewed.value && report.value.phase !== "solving") void afterNextPaint().then(endPreview);
});

/** Kept between edits, so that the head can grow and shrink without the cut moving. */
let hidden = { input: 0, tail: "" };

function headLength(whole: string) {
  if (whole.length <= MAX_SHOWN) {
    const preview = previewed.value === inputId.value && PREVIEW_LINES.exec(whole);
    return preview ? preview[0].length : whole.length;
  }
  if (hidden.input !== inputId.value || !whole.endsWith(hidden.tail)) {
    const lineEnd = whole.lastIndexOf("\n", HEAD);
    hidden = { input: inputId.value, tail: whole.slice(lineEnd > 0 ? lineEnd : HEAD) };
  }
  return whole.length - hidden.tail.length;
}

/** The text, as the part in the box and the rest. */
export const shown = computed(() => {
  const whole = plain(text.value);
  const cut = headLength(whole);
  return { head: whole.slice(0, cut), tail: whole.slice(cut) };
});

/** The offset and text of a line, counted from 1. */
export function findLine(line: number) {
  const whole = shown.value.head + shown.value.tail;
  let start = 0;
  for (let passed = 1; passed < line; passed++) {
    start = whole.indexOf("\n", start) + 1 || whole.length;
  }
  const end = whole.indexOf("\n", start);
  return { start, text: whole.slice(start, end < 0 ? undefined : end) };
}
