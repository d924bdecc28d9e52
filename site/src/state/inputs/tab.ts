// One tab's inputs, as plain transitions. No input is lost because of one rule: a saved text is
// changed only by the tab that is still typing or painting it. Any other change makes a copy.
import type { Draft, Settings } from "../draft.ts";
import { apply, type Change, type Entry, isVisitors, mayBeReal, measure } from "./entries.ts";

export interface Tab {
  /** What is on screen. */
  draft: Draft;
  /** Present while this tab is still writing that text, with what it is a copy of. */
  writing?: { source?: Draft };
  /** As the disk last gave them. */
  stored: Entry[];
  /** What the disk has yet to take, one change an entry. */
  unsaved: Change[];
}

/** The time, and an id that no entry has. */
export interface Now {
  time: number;
  id: string;
}

export const entriesOf = ({ stored, unsaved }: Tab) => unsaved.reduce(apply, stored);

const entryOf = (tab: Tab, id?: string) => entriesOf(tab).find((entry) => entry.id === id);

/** A puzzle's last sample, case or link has one entry, which is not in the visitor's list. */
export const borrowedId = (puzzle: string) => `shown-${puzzle}`;

export function draftOf(entry: Entry, text: string): Draft {
  const { puzzle, settings, origin, name, seed, scale } = entry;
  const id = isVisitors(entry) ? entry.id : undefined;
  const detect = entry.waiting || !puzzle ? "once" : undefined;
  return { id, puzzle, text, settings, origin, name, seed, scale, detect };
}

/** Queues a change for the disk. */
export function change(tab: Tab, next: Change): Tab {
  const earlier = tab.unsaved.find(({ id }) => id === next.id);
  if (earlier && !earlier.facts && next.text === undefined) return tab;
  const joined = next.facts
    ? { ...earlier, ...next, facts: { ...earlier?.facts, ...next.facts } }
    : next;
  const unsaved = earlier
    ? tab.unsaved.map((other) => (other === earlier ? joined : other))
    : [...tab.unsaved, joined];
  return { ...tab, unsaved };
}

/** The disk has taken a change, or another tab has changed the disk. */
export const synced = (tab: Tab, stored: Entry[], taken?: Change): Tab => ({
  ...tab,
  stored,
  unsaved: tab.unsaved.filter((other) => other !== taken),
});

/** The same text, pasted or opened before for the same puzzle, and safe on the disk. */
function twinOf(tab: Tab, { id, puzzle, origin }: Draft, digest?: string) {
  const isTwin = (entry: Entry) =>
    entry.id !== id && entry.origin === "own" && entry.puzzle === puzzle && entry.digest === digest;
  return origin === "own"
    ? entriesOf(tab).find((entry) => isTwin(entry) && tab.stored.some(isTwin))
    : undefined;
}

/** Brings a draft's entry up to date, or makes it. Gives the entry's id too. */
function keep(tab: Tab, now: Now, draft: Draft, more: Partial<Entry>, rewrite = false) {
  const { puzzle, text, settings, origin, name, seed, scale } = draft;
  const known = entryOf(tab, draft.id);
  const isWritten = rewrite || !known;
  const facts: Partial<Entry> = {
    puzzle,
    settings,
    origin,
    name,
    seed,
    scale,
    ...(!known && { added: now.time, opened: 0 }),
    ...(isWritten && { ...measure(text), waiting: Boolean(draft.detect) }),
    ...((isWritten || known.puzzle !== puzzle) && { refused: undefined, shaped: undefined }),
    ...more,
  };

  const { waiting, digest, label, pinned } = { ...known, ...facts };
  const twin = !waiting && !label && !pinned && twinOf(tab, draft, digest);
  if (twin) {
    // With its text, in case another tab has only just deleted it.
    const again = { ...twin, waiting: false, name: name ?? twin.name, ...more };
    const merged = change(tab, { id: twin.id, facts: again, text });
    return [known ? change(merged, { id: known.id }) : merged, twin.id] as const;
  }
  const id = isVisitors(draft) ? (known?.id ?? now.id) : borrowedId(puzzle);
  return [change(tab, { id, facts, ...(isWritten && { text }) }), id] as const;
}

/** Puts a draft on screen and keeps it. */
function put(tab: Tab, now: Now, draft: Draft, more: Partial<Entry> = {}, rewrite = false): Tab {
  if (!draft.text) {
    const emptied = rewrite && draft.id ? change(tab, { id: draft.id }) : tab;
    return { ...emptied, draft: { ...draft, id: undefined } };
  }
  const [kept, id] = keep(
    tab,
    now,
    draft,
    { opened: now.time, settings: draft.settings, ...more },
    rewrite,
  );
  return { ...kept, draft: { ...draft, id: isVisitors(draft) ? id : undefined } };
}

/** Shows another input: a new one, an entry of the list, or a sample, case or link. */
export function show(tab: Tab, now: Now, draft: Draft): Tab {
  const writing = draft.detect === "always" && !draft.id ? {} : undefined;
  const detect = !writing && draft.detect === "always" ? undefined : draft.detect;
  return put({ ...tab, writing }, now, { ...draft, detect });
}

/** Shows an input without a trace, as opening the page or a link does. */
export const glance = (tab: Tab, draft: Draft): Tab => ({ ...tab, draft, writing: undefined });

/** Changes the text on screen. */
export function retext(tab: Tab, now: Now, text: string, by: "keys" | "brush"): Tab {
  const { draft, writing } = tab;
  const entry = entryOf(tab, draft.id);
  const isUnfinished = writing && !entry?.label && !entry?.pinned;
  if (isUnfinished && text === writing.source?.text) {
    const undone = draft.id ? change(tab, { id: draft.id }) : tab;
    return show(undone, now, { ...writing.source, settings: draft.settings });
  }
  if (isUnfinished && (by === "keys" || draft.origin === "edited")) {
    return put(tab, now, { ...draft, text }, {}, true);
  }
  const { puzzle, settings } = draft;
  const mends = by === "keys" && mayBeReal(draft) && (entry?.refused || !puzzle);
  return put({ ...tab, writing: { source: draft } }, now, {
    puzzle,
    settings,
    text,
    origin: mends ? "mended" : "edited",
    detect: draft.detect === "once" || !puzzle ? "once" : undefined,
  });
}

/** The visitor has left the box. A typed text that solves is whole, so the next key copies it. */
export function finishTyping(tab: Tab): Tab {
  const isWhole = mayBeReal(tab.draft) && entryOf(tab, tab.draft.id)?.refused === false;
  return isWhole ? { ...tab, writing: undefined } : tab;
}

export const adjust = (tab: Tab, now: Now, settings: Settings): Tab =>
  put(tab, now, { ...tab.draft, settings, detect: undefined }, { waiting: false });

/** Detection has given the text on screen its puzzle, or "". */
export const place = (tab: Tab, now: Now, placed: Draft): Tab =>
  put(tab, now, placed, { waiting: false });

/** The visitor reads a text as another puzzle's. Where it was of use, it also stays. */
export function reassign(tab: Tab, now: Now, given: Draft, puzzle: string): Tab {
  const entry = entryOf(tab, given.id);
  const moves = entry && (entry.refused || entry.waiting || !entry.puzzle);
  const id = moves ? given.id : undefined;
  const draft = { ...given, id, puzzle, settings: {}, detect: undefined };
  return put({ ...tab, writing: undefined }, now, draft, { waiting: false, pinned: undefined });
}

/** Keeps a text that is not on screen, under the puzzle that detection gave it. */
export const shelve = (tab: Tab, now: Now, draft: Draft, facts: Partial<Entry>): Tab =>
  keep(tab, now, draft, { waiting: false, ...facts })[0];

/** Deletes an entry, as this tab knows it. */
export function remove(tab: Tab, { id, digest }: Entry): Tab {
  const isAheadOfDisk = tab.unsaved.some((other) => other.id === id && other.text !== undefined);
  return change(tab, { id, digest: isAheadOfDisk ? undefined : digest });
}

/** Under a new id, since another tab may be using the old one again. */
export const restore = (tab: Tab, now: Now, entry: Entry, text: string): Tab =>
  change(tab, { id: now.id, facts: entry, text });
