import { catalogue } from "../engine/engine.ts";
import type { Problem } from "../engine/worker.ts";

export type Settings = Record<string, string>;

/**
 * "own" was pasted or opened, and "typed" was begun in an empty box. "edited" is a changed copy of
 * another text, and "mended" such a copy of one's own text that its puzzle had refused.
 */
export type Origin = "own" | "typed" | "edited" | "mended" | "sample" | "case" | "link";

/** An input and how to read it. */
export interface Draft {
  /** Of its entry in the visitor's list. */
  id?: string;
  /** "YEAR-DAY", or "" while the visitor is asked which it is. */
  puzzle: string;
  text: string;
  /** Only those that were changed. */
  settings: Settings;
  origin: Origin;
  /** Of the file or the tricky case. */
  name?: string;
  /** What generated a sample. */
  seed?: number;
  scale?: number;
  /** The puzzle is still to be detected: once after a paste, at each change while it is typed. */
  detect?: "once" | "always";
}

export const MAX_SEED = 2 ** 31 - 1;
export const MAX_SCALE = 100;

export const idOf = ({ year, day }: { year: number; day: number }) => `${year}-${day}`;

export const puzzleOf = (id: string) => catalogue.value.puzzles.find((info) => idOf(info) === id);

/** Without its title until the catalogue is known. */
export const nameOf = (id: string) =>
  [id.replace("-", " day "), puzzleOf(id)?.title].filter(Boolean).join(": ");

export const parseSettings = (pairs: string): Settings =>
  Object.fromEntries(
    Array.from(pairs.matchAll(/([^ =]+)=(\S*)/g), ([, key, value]) => [key, value]),
  );

export const formatSettings = (settings: Settings) =>
  Object.entries(settings)
    .filter(([, value]) => value)
    .map((pair) => pair.join("="))
    .join(" ");

export function problemOf(draft: Pick<Draft, "puzzle" | "text" | "settings">): Problem {
  const [year = 0, day = 0] = draft.puzzle.split("-").map(Number);
  return { year, day, text: draft.text, settings: formatSettings(draft.settings) };
}
