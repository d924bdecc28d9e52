import { batch, computed, signal } from "@preact/signals";
import { type Core, Engine, type Timed } from "../engine/engine.ts";
import { type Draft, problemOf, puzzleOf } from "./draft.ts";
import { mayBeReal } from "./inputs/entries.ts";
import { act, amend, draft } from "./inputs/store.ts";
import { place } from "./inputs/tab.ts";
import { alternatives, findPuzzle, type Home, weigh } from "./placing.ts";
import { spoilerFree } from "./preferences.ts";
import { sortLeftovers } from "./sorting.ts";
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
  const { placed, others, message } = await findPuzzle(core, given, home);
  batch(() => {
    learn({ candidates: others, message });
    act((tab, now) => place(tab, now, placed));
  });
  return draft.value;
}

async function work(core: Core, given: Draft, atStep?: number) {
  const placed = given.detect && given.text ? await detect(core, given) : given;
  if (!placed.text || !placed.puzzle) return learn({ phase: "done" });

  const problem = problemOf(placed);
  const solution = await core.solve(problem);
  learn({ solution, phase: solution.error ? "done" : "drawing" });
  const painted = afterNextPaint();
  if (placed.id && mayBeReal(placed)) amend(placed.id, await weigh(core, placed, solution));
  const { error } = solution;
  if (error) return learn({ candidates: error.line ? await alternatives(core, placed) : [] });

  await painted;
  const outline = await core.openStory(problem);
  return batch(() => {
    if (outline) tell(core, outline, placed, inputId.value, atStep);
    return learn({ phase: "done" });
  });
}

/** Solves the draft on screen. Resolves when it has its story, or never will. */
export async function solve(atStep?: number) {
  const given = draft.value;
  report.value = { phase: "solving" };
  const isFinished = await engine.run((core) => work(core, given, atStep), {
    onProgress: (fraction, part1) => learn({ fraction, part1 }),
    onTrap: (message) => learn({ phase: "trapped", message }),
  });
  if (isFinished) void sortLeftovers();
}

/** Solves another input, as opposed to an edit. `used` tells of the one before: see `Home`. */
export function begin(used: boolean, atStep?: number) {
  home = { puzzle: draft.value.puzzle, used };
  inputId.value++;
  revealedParts.value = [];
  void solve(atStep);
}

export function cancel() {
  engine.cancel();
  learn({ phase: "cancelled" });
}
