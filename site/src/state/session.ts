import { batch, computed, signal } from "@preact/signals";
import { type Core, Engine, type Timed } from "../engine/engine.ts";
import { type Draft, isVisitors, problemOf, puzzleOf } from "./draft.ts";
import { alternatives, type Home, place } from "./placing.ts";
import { spoilerFree } from "./preferences.ts";
import { tell } from "./story.ts";

/** What is known of the draft so far. */
export interface Report {
  phase: "solving" | "drawing" | "done" | "cancelled" | "trapped";
  solution?: Timed;
  fraction?: number;
  /** Part 1, while part 2 is still being worked out. */
  part1?: string;
  /** Other puzzles that the text may belong to. */
  candidates?: string[];
  /** Why there is no solution. */
  message?: string;
}

export const draft = signal<Draft>({
  puzzle: OPENING_SAMPLE.puzzle,
  text: "",
  settings: {},
  origin: "sample",
});
export const report = signal<Report>({ phase: "solving" });
/** Differs between inputs, but not between edits of one. */
export const inputId = signal(0);
export const revealedParts = signal<number[]>([]);

export const puzzle = computed(() => puzzleOf(draft.value.puzzle));
export const hideSecrets = computed(
  () => spoilerFree.value && revealedParts.value.length < (puzzle.value?.parts ?? 2),
);

const engine = new Engine();

const learn = (news: Partial<Report>) => (report.value = { ...report.value, ...news });
export const afterNextPaint = () =>
  new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

let home: Home = { puzzle: "", used: false };

async function detect(core: Core, given: Draft) {
  const { placed, others, message } = await place(core, given, home);
  learn({ candidates: others, message });
  return (draft.value = placed);
}

async function work(core: Core, given: Draft, atStep?: number) {
  const placed = given.detect && given.text ? await detect(core, given) : given;
  if (!placed.text || !placed.puzzle) return learn({ phase: "done" });

  const problem = problemOf(placed);
  const solution = await core.solve(problem);
  learn({ solution, phase: solution.error ? "done" : "drawing" });
  const { error } = solution;
  if (error) return learn({ candidates: error.line ? await alternatives(core, placed) : [] });

  await afterNextPaint();
  const outline = await core.openStory(problem);
  return batch(() => {
    if (outline) tell(core, outline, placed, inputId.value, atStep);
    return learn({ phase: "done" });
  });
}

/** Puts a draft on screen and solves it. Resolves when it has its story, or never will. */
export function solve(next: Draft, atStep?: number) {
  batch(() => {
    draft.value = next;
    report.value = { phase: "solving" };
  });
  return engine.run((core) => work(core, next, atStep), {
    onProgress: (fraction, part1) => learn({ fraction, part1 }),
    onTrap: (message) => learn({ phase: "trapped", message }),
  });
}

/** Solves another input, as opposed to an edit of the present one. */
export function begin(next: Draft, id: number, atStep?: number) {
  home = { puzzle: next.puzzle, used: isVisitors(draft.peek()) };
  batch(() => {
    inputId.value = id;
    revealedParts.value = [];
    void solve(next, atStep);
  });
}

export function cancel() {
  engine.cancel();
  learn({ phase: "cancelled" });
}
