import { spawnSync } from "node:child_process";
import { mean, median, min } from "d3-array";
import { gatherInputs, puzzleName, selectPuzzles, type Input, type Puzzle } from "./inputs.ts";
import { instantiate } from "./module.ts";
import type { Options } from "./options.ts";
import { figure, startTable } from "./table.ts";

/** Wall milliseconds from start to exit, or undefined when the command fails. */
function timeCommand(command: string, { year, day }: Puzzle, input: Input): number | undefined {
  const start = performance.now();
  const run = spawnSync(command, ["solve", `${year}`, `${day}`, "-"], { input: input.bytes });
  if (run.status === null && !run.signal) throw run.error;
  return run.status === 0 ? performance.now() - start : undefined;
}

export async function reportCommand(options: Options): Promise<void> {
  const module = await instantiate(options.module);
  const puzzles = selectPuzzles(module.catalogue(), options);
  const printRow = startTable(
    "The whole `puzzlescope solve` process, in ms of wall time, averaged over the inputs.",
    ["Median", "Least"],
  );
  for (const puzzle of puzzles) {
    const inputs = gatherInputs(module, puzzle, options);
    const times = inputs.map((): (number | undefined)[] => []);
    const deadline = performance.now() + options.seconds * 1000;
    for (let run = 0; inputs.length > 0 && performance.now() < deadline; run++) {
      const index = run % inputs.length;
      times[index]!.push(timeCommand(options.command, puzzle, inputs[index]!));
    }
    const failing = inputs.filter((_, index) => times[index]!.includes(undefined));
    printRow(
      puzzleName(puzzle),
      [mean(times, (runs) => median(runs)), mean(times, (runs) => min(runs, (ms) => ms))].map(
        figure,
      ),
      failing[0] ? [`fails on ${failing.length} (${failing[0].name})`] : [],
    );
  }
}
