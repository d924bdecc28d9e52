import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Module } from "./module.ts";
import type { Options } from "./options.ts";

export interface Puzzle {
  year: number;
  day: number;
}

export interface Input {
  name: string;
  bytes: Uint8Array;
}

/** Also the puzzle's folder under --inputs. */
export const puzzleName = ({ year, day }: Puzzle) => `${year}/${String(day).padStart(2, "0")}`;

export function selectPuzzles(catalogue: Puzzle[], { year, days }: Options): Puzzle[] {
  const chosen = catalogue.filter(
    (puzzle) =>
      (year === undefined || puzzle.year === year) &&
      (days.length === 0 || days.includes(puzzle.day)),
  );
  if (chosen.length === 0) throw new Error("This build has no such puzzle.");
  return chosen;
}

export function readInputs(folder: string, puzzle: Puzzle): Input[] {
  return globSync(`${puzzleName(puzzle)}/*.txt`, { cwd: folder })
    .toSorted()
    .map((path) => ({ name: basename(path), bytes: readFileSync(join(folder, path)) }));
}

export function makeSample(module: Module, puzzle: Puzzle, seed: number, scale: number): Input {
  const text = module.sample(puzzle.year, puzzle.day, seed, scale);
  return { name: `seed ${seed}`, bytes: new TextEncoder().encode(text) };
}

export function gatherInputs(module: Module, puzzle: Puzzle, options: Options): Input[] {
  if (options.inputs) return readInputs(options.inputs, puzzle);
  return Array.from({ length: options.samples }, (_, index) =>
    makeSample(module, puzzle, index + 1, options.scale),
  );
}
