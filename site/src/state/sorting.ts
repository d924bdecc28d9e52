// Detects and weighs the texts that left the screen too soon for that, as one does that is pasted
// over while the module downloads.
import { type Core, Engine } from "../engine/engine.ts";
import { problemOf } from "./draft.ts";
import { type Entry, mayBeReal } from "./inputs/entries.ts";
import { act, draft, entries, load } from "./inputs/store.ts";
import { shelve } from "./inputs/tab.ts";
import { findPuzzle, weigh } from "./placing.ts";

const engine = new Engine();
/** Each gets one try a visit, in case it is what stops the solver. */
const tried = new Set<string>();
let isSorting = false;

const isUnsorted = (entry: Entry) =>
  entry.id !== draft.value.id &&
  (entry.waiting || (entry.puzzle && mayBeReal(entry) && entry.refused === undefined));

async function sort(core: Core, entry: Entry) {
  const given = await load(entry);
  if (!given) return;
  const home = { puzzle: given.puzzle, used: false };
  const placed = given.detect ? (await findPuzzle(core, given, home)).placed : given;
  const evidence =
    placed.puzzle && (await weigh(core, placed, await core.solve(problemOf(placed))));
  const current = entries.value.find(({ id }) => id === entry.id);
  if (current?.digest !== entry.digest || !isUnsorted(current)) return;
  act((tab, now) => shelve(tab, now, placed, { ...evidence }));
}

export async function sortLeftovers() {
  const next = () => entries.value.find((entry) => isUnsorted(entry) && !tried.has(entry.id));
  if (isSorting) return;
  isSorting = true;
  for (let entry = next(); entry; entry = next()) {
    const chosen = entry;
    tried.add(chosen.id);
    await engine.run((core) => sort(core, chosen), { onTrap() {} });
  }
  isSorting = false;
}
