import { max } from "d3-array";
import { hostileInputs } from "./hostile.ts";
import { gatherInputs, makeSample, puzzleName, readInputs, selectPuzzles } from "./inputs.ts";
import type { Input, Puzzle } from "./inputs.ts";
import { instantiate } from "./module.ts";
import type { Options } from "./options.ts";
import { Probe } from "./probe.ts";
import { figure, startTable } from "./table.ts";

/** Column headings with their measurements, which run in this order. */
type Measures = Record<string, (probe: Probe) => number | undefined>;

const STORY_MEASURES: Measures = {
  Open: (probe) => probe.open(),
  Explain: (probe) => probe.explain(),
  "All rows": (probe) => probe.explain(Infinity),
  "Check 1": (probe) => probe.check(1),
  "Check 2": (probe) => probe.check(2),
  "Seek p95": (probe) => probe.seek(),
  "Peak MiB": (probe) => probe.peakMebibytes(),
};

const SCALE_MEASURES: Measures = {
  Solve: (probe) => probe.solve(),
  Open: (probe) => probe.open(),
  Explain: (probe) => probe.explain(),
  "Seek p95": (probe) => probe.seek(),
  "Peak MiB": (probe) => probe.peakMebibytes(),
};

const SCALES = [1, 10, 100];

/** Uses a fresh instance, so that the peak memory is this input's alone. */
async function profile(options: Options, puzzle: Puzzle, input: Input, measures: Measures) {
  const probe = new Probe(await instantiate(options.module), puzzle, input.bytes);
  const values: (number | undefined)[] = [];
  try {
    for (const measure of Object.values(measures)) values.push(measure(probe));
    return { values, notes: [] };
  } catch (error) {
    return { values, notes: [`fails on ${input.name}: ${error}`] };
  }
}

export async function reportStory(options: Options): Promise<void> {
  const module = await instantiate(options.module);
  const puzzles = selectPuzzles(module.catalogue(), options);
  const headings = Object.keys(STORY_MEASURES);
  const printRow = startTable(
    "Stories in WebAssembly, in ms, each figure for its worst input. Explain opens the story and" +
      " reads each table's first page. A check is of a wrong answer.",
    ["Inputs", ...headings],
  );
  for (const puzzle of puzzles) {
    const profiles: Awaited<ReturnType<typeof profile>>[] = [];
    const inputs = gatherInputs(module, puzzle, options);
    const deadline = performance.now() + options.seconds * 1000;
    for (const input of inputs) {
      profiles.push(await profile(options, puzzle, input, STORY_MEASURES));
      if (performance.now() > deadline) break;
    }
    const worst = headings.map((_, column) => max(profiles, ({ values }) => values[column]));
    const notes = profiles.flatMap((result) => result.notes).slice(0, 1);
    const covered = `${profiles.length} of ${inputs.length}`;
    printRow(puzzleName(puzzle), [covered, ...worst.map(figure)], notes);
  }
}

export async function reportScale(options: Options): Promise<void> {
  const module = await instantiate(options.module);
  const puzzles = selectPuzzles(module.catalogue(), options);
  const printRow = startTable("Growth in WebAssembly. Times are in ms.", [
    "Input",
    "Bytes",
    ...Object.keys(SCALE_MEASURES),
  ]);
  for (const puzzle of puzzles) {
    const inputs = SCALES.map((k) => ({ ...makeSample(module, puzzle, 1, k), name: `${k}x` }));
    inputs.push(...hostileInputs(puzzleName(puzzle)));
    if (options.inputs) inputs.push(...readInputs(options.inputs, puzzle));
    for (const input of inputs) {
      const { values, notes } = await profile(options, puzzle, input, SCALE_MEASURES);
      const cells = [input.name, String(input.bytes.length), ...values.map(figure)];
      printRow(puzzleName(puzzle), cells, notes);
    }
  }
}
