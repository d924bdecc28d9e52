import { createRequire } from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Puzzle } from "./inputs.ts";
import type { Module } from "./module.ts";

export interface Answers {
  part1: string;
  part2: string;
}

export interface Contender {
  name: string;
  /** Does what should not be timed, and gives the call to time. That call throws on failure. */
  prepare(puzzle: Puzzle, bytes: Uint8Array): () => Answers;
}

/** Peers expect LF line ends and one final newline. Ours gets the bytes as they were saved. */
function cleaned(bytes: Uint8Array): string {
  return `${new TextDecoder().decode(bytes).replaceAll("\r", "").replace(/\n+$/, "")}\n`;
}

export function ourContender(module: Module): Contender {
  return {
    name: "ours",
    prepare: (puzzle, bytes) => () => {
      const solution = module.solve(puzzle.year, puzzle.day, bytes, "");
      if (solution.error) throw new Error(solution.error.message);
      return solution;
    },
  };
}

export async function modulePeer(path: string): Promise<Contender> {
  const { solve } = await import(pathToFileURL(path).href);
  return {
    name: basename(path),
    prepare({ year, day }, bytes) {
      const clean = new TextEncoder().encode(cleaned(bytes));
      return () => solve(year, day, clean);
    },
  };
}

export function npmPeer(): Contender {
  const require = createRequire(import.meta.url);
  const path = require.resolve("advent-of-code-wasm");
  let solve: typeof import("advent-of-code-wasm").solve;
  let needsLoading = true;
  return {
    name: "npm",
    prepare({ year, day }, bytes) {
      const text = cleaned(bytes);
      return () => {
        // A call that traps or is cut off leaves the package's only instance unusable.
        if (needsLoading) {
          delete require.cache[path];
          ({ solve } = require(path));
        }
        needsLoading = true;
        const part1 = solve(year, day, 1, text);
        const part2 = day === (year < 2025 ? 25 : 12) ? "" : solve(year, day, 2, text);
        needsLoading = false;
        return { part1, part2 };
      };
    },
  };
}
