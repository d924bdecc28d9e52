import { catalogue } from "../engine/engine.ts";
import type { Problem } from "../engine/worker.ts";

export type Settings = Record<string, string>;

/** An input and how to read it. This is also the stored format: see docs/page.md. */
export interface Draft {
  /** "YEAR-DAY", or "" while the visitor is asked which it is. */
  puzzle: string;
  text: string;
  /** Only those that were changed. */
  settings: Settings;
  /** "edited" is typed anew, or a sample, case or link after a change to its text. */
  origin: "own" | "sample" | "case" | "link" | "edited";
  /** Of the file or the tricky case. */
  name?: string;
  /** What generated a sample. */
  seed?: number;
  scale?: number;
  /** The puzzle is still to be detected: once after a paste, at each change when typed anew. */
  detect?: "once" | "always";
}

export const MAX_SEED = 2 ** 31 - 1;
export const MAX_SCALE = 100;

/** Whether the visitor gave or changed the text, so that it cannot be made again. */
export const isVisitors = ({ origin }: Draft) => origin === "own" || origin === "edited";

export const idOf = ({ year, day }: { year: number; day: number }) => `${year}-${day}`;

export const puzzleOf = (id: string) => catalogue.value.puzzles.find((info) => idOf(info) === id);

export const nameOf = (id: string) => `${id.replace("-", " day ")}: ${puzzleOf(id)?.title}`;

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
