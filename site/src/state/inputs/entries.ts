// What is known of every saved input, short of its text, and the one way in which that changes.
import type { Draft, Origin } from "../draft.ts";

/** This is the stored format: see docs/page.md. */
export interface Entry extends Omit<Draft, "text" | "detect">, Evidence, Measures {
  id: string;
  /** Detection has not seen the text yet, so `puzzle` is only where it was given. */
  waiting?: boolean;
  /** The visitor's name for it. */
  label?: string;
  /** When the visitor said that this is their real input. */
  pinned?: number;
  added: number;
  /** When it was last on screen, or 0. */
  opened: number;
}

/** What its puzzle made of the text. Either is unknown until the text has been solved. */
export interface Evidence {
  refused?: boolean;
  /** Whether it is like a real input, as opposed to an example or a stress test. */
  shaped?: boolean;
}

interface Measures {
  /** Characters other than white space. */
  size: number;
  lines: number;
  /** The first few characters, to know it by. */
  opening: string;
  digest: string;
}

/** With `text` it makes the entry if need be. Without `facts` it deletes the entry. */
export interface Change {
  id: string;
  facts?: Partial<Entry>;
  text?: string;
  /** Of the text to delete. If another tab has since written a new one, that stays. */
  digest?: string;
}

/** For each puzzle. Inputs that are named or may be real do not count, and never make way. */
export const MAX_SPARE = 100;
const OPENING_LENGTH = 60;

type Sourced = { origin: Origin };

/** Whether the visitor gave or changed the text, so that it cannot be made again. */
export const isVisitors = ({ origin }: Sourced) =>
  origin !== "sample" && origin !== "case" && origin !== "link";
export const isCopy = ({ origin }: Sourced) => origin === "edited" || origin === "mended";
export const mayBeReal = (input: Sourced) => isVisitors(input) && input.origin !== "edited";

export function measure(text: string): Measures {
  let [size, lines, isBlank] = [0, 0, true];
  // Two multiplicative hashes, since the browser's own digests need HTTPS and cannot be waited for.
  let [low, high] = [1, 1];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ code, 0x5bd1e995);
    if (code === 10) isBlank = true;
    if (code <= 32) continue;
    size++;
    if (isBlank) lines++;
    isBlank = false;
  }
  const opening = text.trimStart().slice(0, OPENING_LENGTH).replaceAll(/\s+/g, " ");
  return { size, lines, opening, digest: [low, high].map((n) => (n >>> 0).toString(36)).join("-") };
}

/** The visitor's list for a puzzle, oldest first. */
export const listOf = (entries: Entry[], puzzle: string) =>
  entries.filter((entry) => entry.puzzle === puzzle && isVisitors(entry));

function doubtOf({ refused, shaped }: Evidence) {
  if (refused) return 3;
  if (shaped === false) return 2;
  return refused === undefined ? 1 : 0;
}

const moreLikelyReal = (a: Entry, b: Entry) =>
  (b.pinned ?? 0) - (a.pinned ?? 0) ||
  doubtOf(a) - doubtOf(b) ||
  b.size - a.size ||
  a.added - b.added;

/** The visitor's real input for a puzzle. The order of pasting only ever breaks a tie. */
export function mineOf(entries: Entry[], puzzle: string): Entry | undefined {
  const isStray = ({ waiting, origin }: Entry) => waiting && origin === "own";
  return listOf(entries, puzzle)
    .filter((entry) => puzzle && (entry.pinned || (mayBeReal(entry) && !isStray(entry))))
    .toSorted(moreLikelyReal)[0];
}

/** What was last on screen, be it a sample, for one puzzle or for any. */
export function latestOf(entries: Entry[], puzzle?: string): Entry | undefined {
  const [latest] = entries
    .filter((entry) => entry.opened && entry.puzzle === (puzzle ?? entry.puzzle))
    .toSorted((a, b) => b.opened - a.opened);
  return latest ?? (puzzle ? mineOf(entries, puzzle) : undefined);
}

function withinLimit(entries: Entry[], puzzle: string) {
  const mine = mineOf(entries, puzzle);
  const surplus = listOf(entries, puzzle)
    .filter((entry) => entry !== mine && !entry.label)
    .filter((entry) => !mayBeReal(entry) || entry.refused || entry.shaped === false)
    .toSorted((a, b) => b.opened - a.opened)
    .slice(MAX_SPARE);
  return entries.filter((entry) => !surplus.includes(entry));
}

/** Touches only the fields that the change names, so that tabs do not undo each other's work. */
export function apply(entries: Entry[], { id, facts, text, digest }: Change): Entry[] {
  const index = entries.findIndex((entry) => entry.id === id);
  const isDoomed = (entry: Entry) => entry.id === id && entry.digest === (digest ?? entry.digest);
  if (!facts) return entries.filter((entry) => !isDoomed(entry));
  if (index < 0 && text === undefined) return entries;
  const entry = { ...entries[index], ...facts, id } as Entry;
  const changed = index < 0 ? [...entries, entry] : entries.with(index, entry);
  // A text that is being typed may only be passing through this puzzle.
  return entry.origin === "typed" ? changed : withinLimit(changed, entry.puzzle);
}
