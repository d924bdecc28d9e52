// Everything that changes which input is on screen, or that input itself.
import { batch } from "@preact/signals";
import { type Core, Engine } from "../engine/engine.ts";
import { type Draft, formatSettings, problemOf, type Settings } from "./draft.ts";
import { beginVisit, type Mark, markOf, readMark, writeMark } from "./history.ts";
import { type Entry, isVisitors, latestOf } from "./inputs/entries.ts";
import { act, draft, entries, forgetInputs, load, startStore } from "./inputs/store.ts";
import {
  adjust,
  glance,
  type Now,
  reassign,
  remove,
  restore,
  retext,
  show,
  type Tab,
} from "./inputs/tab.ts";
import { fragmentOf, isEmbed, type Link, LinkFault, readLink } from "./link.ts";
import { clearNotices, complain, notify } from "./notice.ts";
import { detect } from "./placing.ts";
import { prefer } from "./preferences.ts";
import { begin, report, solve } from "./session.ts";

/** An embedded page shows the player alone, and neither reads nor writes saved inputs. */
export const embedded = isEmbed(location.hash);

/** Fetches what is to be opened, so that long solving never holds it up. */
const reader = new Engine();
export const read = <T>(work: (core: Core) => Promise<T>) => reader.run(work, { onTrap: complain });

let turn = 0;

/** Drops whatever was still being fetched, since the visitor has moved on. */
function moveOn() {
  reader.cancel();
  return ++turn;
}

async function unlessOvertaken<T>(fetch: () => Promise<T>) {
  const started = moveOn();
  const found = await fetch();
  return turn === started ? found : undefined;
}

type Transition = (tab: Tab, now: Now) => Tab;

/** Changes the input on screen. */
function edit(transition: Transition) {
  moveOn();
  return batch(() => {
    act(transition);
    return solve();
  });
}

export const changeSettings = (settings: Settings) =>
  edit((tab, now) => adjust(tab, now, settings));

export function editText(text: string, by: "keys" | "brush" = "keys") {
  clearNotices();
  return edit((tab, now) => retext(tab, now, text, by));
}

/** Puts another input on screen. */
function replace(transition: Transition, atStep?: number) {
  moveOn();
  batch(() => {
    const used = isVisitors(draft.value);
    clearNotices();
    act(transition);
    begin(used, atStep);
  });
}

/** Opens another input, with a history entry of its own. */
export function open(next: Draft) {
  beginVisit();
  replace((tab, now) => show(tab, now, next));
}

/** Opens the visitor's own text. No setting carries over, since it could falsify the answers. */
export function openText(text: string, name?: string, how: Draft["detect"] = "once") {
  const { puzzle, settings } = draft.value;
  open({ puzzle, text, settings: {}, origin: how === "once" ? "own" : "typed", name, detect: how });
  if (!formatSettings(settings)) return;
  notify({
    text: `New input, so the changed settings (${formatSettings(settings)}) were reset.`,
    action: { label: "Restore", run: () => changeSettings(settings) },
    holds: () => draft.value.puzzle === puzzle && draft.value.detect !== "once",
  });
}

/** Takes back the paste on screen, which was meant as a part of the input before it. */
export function insertInstead(before: Draft, text: string, pastedId?: string) {
  // If its id has changed, it turned out to be a text that was saved before.
  const pasted = entries.value.find(({ id }) => id === pastedId && id === draft.value.id);
  if (pasted) act((tab) => remove(tab, pasted));
  replace((tab, now) => retext(glance(tab, before), now, text, "keys"));
}

export async function openEntry(entry: Entry) {
  const found = await unlessOvertaken(async () => ({ next: await load(entry) }));
  if (found?.next) open(found.next);
  else if (found) complain("That input can no longer be read from this browser's storage.");
}

export async function sampleOf(core: Core, link: Link): Promise<Draft> {
  const { puzzle, seed = OPENING_SAMPLE.seed, scale = 1, settings = {} } = link;
  const { year, day } = problemOf({ puzzle, settings, text: "" });
  const text = await core.sample(year, day, seed, scale);
  return { puzzle, text, settings, origin: "sample", seed, scale };
}

const isBare = ({ text, seed, settings }: Link) =>
  text === undefined && seed === undefined && !settings;

async function draftFor(link: Link): Promise<Draft | undefined> {
  const { puzzle, text, settings = {} } = link;
  if (text !== undefined) return { puzzle, text, settings, origin: "link" };
  const saved = isBare(link) && (await load(latestOf(entries.value, puzzle)));
  return saved || read((core) => sampleOf(core, link));
}

export async function openLink(link: Link) {
  const next = await unlessOvertaken(() => draftFor(link));
  if (next) open(next);
}

/** Reads a text as this puzzle's. */
export function solveAs(puzzle: string, given = draft.value) {
  if (given.puzzle) beginVisit();
  replace((tab, now) => reassign(tab, now, given, puzzle));
}

/** Goes to a puzzle from the gallery. A text that is waiting for its puzzle comes along. */
export async function choosePuzzle(puzzle: string) {
  const before = draft.value;
  if (puzzle === before.puzzle) return;
  const { solution, message } = report.value;
  const isAsked = !before.puzzle && before.text;
  // A text that fits no puzzle at all is more likely a stray paste.
  if (isAsked && !message) return solveAs(puzzle);
  await openLink({ puzzle });
  if (!before.text || !isVisitors(before)) return;
  const found = await read((core) => detect(core, before.text));
  if (!found || !(isAsked || solution?.error || found.ids.includes(puzzle))) return;
  notify({
    text: "Was the text you just had meant for this puzzle?",
    action: { label: "Bring it here", run: () => solveAs(puzzle, before) },
  });
}

/** Takes the text off the screen, where any change to it would save it again. */
const blank = () =>
  replace((tab) =>
    glance(tab, { puzzle: tab.draft.puzzle, text: "", settings: {}, origin: "sample" }),
  );

/** Deletes an entry. Gives a function that brings it back. */
export async function deleteEntry(entry: Entry) {
  const deleted = await load(entry);
  act((tab) => remove(tab, entry));
  if (entry.id === draft.value.id) {
    const { puzzle } = entry;
    blank();
    const next = await unlessOvertaken(() => (puzzle ? draftFor({ puzzle }) : latestDraft()));
    if (next) replace((tab, now) => show(tab, now, next));
  }
  return () => deleted && act((tab, now) => restore(tab, now, entry, deleted.text));
}

/** What the address says, shown without a change since. It needs no mark, and keeps its step. */
let addressed = { draft: draft.peek(), mark: readMark(), fragment: location.hash };

async function recall(mark: Mark) {
  if (!("origin" in mark)) return load(entries.value.find(({ id }) => id === mark.id));
  const { puzzle, seed, scale, settings } = mark;
  return mark.origin === "sample" && seed !== undefined
    ? draftFor({ puzzle, seed, scale, settings })
    : mark;
}

/** A saved input needs no module, so it shows even when that cannot be downloaded. */
const latestDraft = async () => (await load(latestOf(entries.value))) ?? draftFor(OPENING_SAMPLE);

async function resolve(mark: Mark | undefined, fragment: string) {
  const visited = mark && (await recall(mark));
  if (visited) return { next: visited, visited: true };
  try {
    const link = fragment ? await read(() => readLink(fragment)) : undefined;
    if (link) return { next: await draftFor(link), link };
  } catch (error) {
    if (!(error instanceof LinkFault)) throw error;
    return { next: draft.value.text ? draft.value : await latestDraft(), fault: error.message };
  }
  return { next: fragment ? undefined : await latestDraft() };
}

async function followAddress(ready?: Promise<void>) {
  if (isEmbed(location.hash) !== embedded) return location.reload();
  const [mark, fragment] = [readMark(), location.hash];
  const found = await unlessOvertaken(async () => {
    const started = turn;
    await ready;
    return turn === started ? resolve(mark, fragment) : undefined;
  });
  const next = found?.next;
  if (!next) return;
  const { visited, link, fault } = found;
  const isWhole = link && (!isBare(link) || link.step !== undefined);
  addressed = { draft: next, mark: isWhole || fault ? undefined : markOf(next), fragment };
  replace((tab, now) => (visited && !ready ? show(tab, now, next) : glance(tab, next)), link?.step);
  if (fault) complain(fault);
}

export async function forgetEverything() {
  prefer();
  blank();
  const isErased = await forgetInputs();
  writeMark();
  await followAddress();
  if (isErased)
    notify({ text: "Every saved input and preference has been erased from this device." });
  else
    complain(
      "The browser did not let the saved inputs be erased. Clear this site's data in its settings.",
    );
}

function markHistory(current: Draft) {
  if (current === addressed.draft) return writeMark(addressed.mark, addressed.fragment);
  writeMark(markOf(current), current.puzzle && fragmentOf({ p: current.puzzle }));
}

export function startNavigation() {
  if (!embedded) draft.subscribe(markHistory);
  addEventListener("popstate", () => followAddress());
  void followAddress(embedded ? undefined : startStore());
}
