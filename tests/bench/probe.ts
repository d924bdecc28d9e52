import { quantile } from "d3-array";
import type { Outline } from "../../wasm/puzzlescope.d.mts";
import { timeOf } from "./clock.ts";
import type { Puzzle } from "./inputs.ts";
import type { Module } from "./module.ts";

const PAGE_ROWS = 200;
const EXPORT_ROWS = 10_000;
const SEEKS = 100;
const PATIENCE_MS = 1000;

/** The least of three measurements, since the first also compiles. Slow ones are not repeated. */
function steady(measure: () => number): number {
  const start = performance.now();
  let best = measure();
  for (let run = 1; run < 3 && performance.now() - start < run * PATIENCE_MS; run++) {
    best = Math.min(best, measure());
  }
  return best;
}

const steadyTime = (work: () => unknown) => steady(() => timeOf(work));

/** Keeps the answer's form, so that the check goes on to look for a mistake that explains it. */
function wrongAnswer(right: string): string {
  if (right === "none" || right === "undecided") return "1";
  const [usual, other] = /\d$/.test(right) ? ["1", "2"] : ["a", "b"];
  return right.slice(0, -1) + (right.endsWith(usual) ? other : usual);
}

/** Times, in milliseconds, what the page asks of the module for one input. */
export class Probe {
  readonly #module: Module;
  readonly #input: [year: number, day: number, bytes: Uint8Array, settings: string];

  constructor(module: Module, { year, day }: Puzzle, bytes: Uint8Array) {
    this.#module = module;
    this.#input = [year, day, bytes, ""];
  }

  solve(): number {
    return steadyTime(() => this.#solution());
  }

  open(): number {
    return steadyTime(() => this.#story());
  }

  /** Opens the story and reads the first `maxRows` of each table. */
  explain(maxRows = PAGE_ROWS): number {
    return steadyTime(() => {
      for (const [table, { rows }] of this.#story().tables.entries()) {
        const query = { table, sortColumn: -1, descending: false, filter: "" };
        for (let offset = 0; offset < Math.min(rows, maxRows); offset += EXPORT_ROWS) {
          this.#module.tablePage(query, offset, Math.min(maxRows, EXPORT_ROWS));
        }
      }
    });
  }

  check(part: 1 | 2): number | undefined {
    const right = this.#solution()[`part${part}`];
    if (right === "") return undefined;
    return steadyTime(() => this.#module.check(...this.#input, part, wrongAnswer(right)));
  }

  /** The 95th percentile over scattered steps of a newly opened story. */
  seek(): number {
    return steady(() => {
      const { steps } = this.#story();
      const times: number[] = [];
      const deadline = performance.now() + 2 * PATIENCE_MS;
      for (let seek = 1; seek <= SEEKS && performance.now() < deadline; seek++) {
        // Squares times an irrational scatter evenly, and alike in every run.
        const step = Math.floor(((seek * seek * Math.SQRT2) % 1) * steps);
        times.push(timeOf(() => this.#module.scene(step, undefined)));
      }
      return quantile(times, 0.95)!;
    });
  }

  /** WebAssembly memory never shrinks, so its size is the peak so far. */
  peakMebibytes(): number {
    return this.#module.HEAPU8.length / 2 ** 20;
  }

  #solution() {
    const solution = this.#module.solve(...this.#input);
    if (solution.error) throw new Error(solution.error.message);
    return solution;
  }

  #story(): Outline {
    const outline = this.#module.openStory(...this.#input);
    if (!outline) throw new Error("the input is refused");
    return outline;
  }
}
