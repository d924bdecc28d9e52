import { computed, effect, signal } from "@preact/signals";
import { type Core, Engine } from "../engine/engine.ts";
import { type Draft, formatSettings, idOf, isVisitors, problemOf, puzzleOf } from "./draft.ts";
import { fragmentOf, isEmbed, type Link, LinkFault, readLink } from "./link.ts";
import { clearNotices, complain, notify } from "./notice.ts";
import { prefer } from "./preferences.ts";
import { begin, draft, inputId, report, solve } from "./session.ts";
import { forgetDrafts, recall, recallPuzzle, remember } from "./storage.ts";

/** An embedded page shows the player alone, and neither reads nor writes saved inputs. */
export const embedded = isEmbed(location.hash);
/** The visitor's saved input for this puzzle, while something else is on screen. */
export const ownInput = signal<Draft | undefined>(undefined);

const MAX_VISITS = 30;
/** The drafts behind Back and Forward. They stay out of `history.state`, which goes to disk. */
const visits = new Map<number, Draft>();
/** A draft that only opening the page put on screen is not worth saving over another. */
let unsaved: Draft | undefined = draft.peek();

/** Fetches what is to be opened, so that long solving never holds it up. */
const reader = new Engine();
export const read = <T>(work: (core: Core) => Promise<T>) => reader.run(work, { onTrap: complain });

/** Changes the input on screen. */
export function edit(change: Partial<Draft>) {
  reader.cancel();
  return solve({ ...draft.value, ...change });
}

export function editText(text: string, of = draft.value) {
  reader.cancel();
  clearNotices();
  return solve({ ...of, text, origin: of.origin === "own" ? "own" : "edited" });
}

function show(next: Draft, visit: number, atStep?: number) {
  reader.cancel();
  clearNotices();
  begin(next, visit, atStep);
}

/** Opens another input, with a history entry of its own. */
export function open(next: Draft) {
  const visit = Math.random();
  history.pushState(visit, "");
  show(next, visit);
}

/** Opens the visitor's own text. No setting carries over, since it could falsify the answers. */
export function openText(text: string, name?: string, detect: Draft["detect"] = "once") {
  const { puzzle, settings } = draft.value;
  open({ puzzle, text, settings: {}, origin: detect === "once" ? "own" : "edited", name, detect });
  if (!formatSettings(settings)) return;
  notify({
    text: `New input, so the changed settings (${formatSettings(settings)}) were reset.`,
    action: { label: "Restore", run: () => edit({ puzzle, settings, detect: undefined }) },
  });
}

export async function sampleOf(core: Core, link: Link): Promise<Draft> {
  const { puzzle, seed = OPENING_SAMPLE.seed, scale = 1, settings = {} } = link;
  const { year, day } = problemOf({ puzzle, settings, text: "" });
  const text = await core.sample(year, day, seed, scale);
  return { puzzle, text, settings, origin: "sample", seed, scale };
}

async function draftFor(core: Core, link: Link): Promise<Draft> {
  const { puzzle, text, settings } = link;
  if (text !== undefined) return { puzzle, text, settings: settings ?? {}, origin: "link" };
  const bare = !embedded && link.seed === undefined && !settings;
  return (bare && (await recall("last", puzzle))) || sampleOf(core, link);
}

export async function openLink(link: Link) {
  const next = await read((core) => draftFor(core, link));
  if (next) open(next);
}

/** Reads the text on screen as this puzzle's. */
export const solveAs = (puzzle: string, given = draft.value) =>
  open({ ...given, puzzle, settings: {}, detect: undefined });

/** Goes to a puzzle from the gallery. A text that is waiting for its puzzle comes along. */
export async function choosePuzzle(puzzle: string) {
  const before = draft.value;
  if (puzzle === before.puzzle) return;
  if (!before.puzzle) return solveAs(puzzle);
  const failed = report.value.solution?.error;
  await openLink({ puzzle });
  if (!before.text || !isVisitors(before)) return;
  const found = await read((core) => core.detect(before.text, ""));
  if (!found || !(failed || found.candidates.map(idOf).includes(puzzle))) return;
  notify({
    text: "Was the text you just had meant for this puzzle?",
    action: { label: "Bring it here", run: () => solveAs(puzzle, before) },
  });
}

async function latestDraft(core: Core) {
  const puzzle = embedded ? undefined : await recallPuzzle();
  const usable = puzzle === "" || (puzzle && puzzleOf(puzzle));
  return (usable && (await recall("last", puzzle))) || sampleOf(core, OPENING_SAMPLE);
}

async function followAddress() {
  if (isEmbed(location.hash) !== embedded) return location.reload();
  const visited = visits.get(history.state);
  if (visited) return show(visited, history.state);

  let fault = "";
  const found = await read(async (core) => {
    try {
      const link = location.hash ? await readLink(location.hash) : undefined;
      if (link) return { next: await draftFor(core, link), atStep: link.step };
    } catch (error) {
      if (!(error instanceof LinkFault)) throw error;
      fault = error.message;
    }
    return { next: visits.get(inputId.value) ?? (await latestDraft(core)) };
  });
  if (!found) return;
  history.replaceState(Math.random(), "");
  unsaved = found.next;
  show(found.next, history.state, found.atStep);
  if (fault) complain(fault);
}

export async function forgetEverything() {
  prefer();
  await forgetDrafts();
  visits.clear();
  history.replaceState(null, "", location.pathname);
  await followAddress();
  notify({ text: "Every saved input and preference has been erased from this device." });
}

function record() {
  const current = draft.value;
  if (!inputId.peek()) return;
  visits.set(inputId.peek(), current);
  if (visits.size > MAX_VISITS) visits.delete(visits.keys().next().value!);
  const undetected = current.detect === "once" && current.puzzle;
  if (current === unsaved || undetected) return;
  const address = current.puzzle ? fragmentOf({ p: current.puzzle }) : "";
  if (address !== location.hash) history.replaceState(inputId.peek(), "", address || "#");
  void remember("last", current);
}

function keepOwnInput() {
  const { phase, solution } = report.value;
  if (phase === "drawing" && solution && draft.peek().origin === "own") {
    void remember("own", draft.peek());
  }
}

/** The puzzle whose saved input is worth offering, if any. */
const awayFrom = computed(() => {
  const { puzzle, origin } = draft.value;
  return origin !== "own" || report.value.solution?.error ? puzzle : undefined;
});

function findOwnInput() {
  const [puzzle, input] = [awayFrom.value, inputId.value];
  ownInput.value = undefined;
  if (!puzzle) return;
  void recall("own", puzzle).then((saved) => {
    if (awayFrom.value === puzzle && inputId.value === input) ownInput.value = saved;
  });
}

export function startNavigation() {
  if (!embedded) for (const follow of [record, keepOwnInput, findOwnInput]) effect(follow);
  addEventListener("popstate", followAddress);
  void followAddress();
}
