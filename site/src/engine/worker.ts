import createPuzzlescope, { type Puzzlescope } from "../../../wasm/puzzlescope.mjs";
import type { Place } from "../player/source.ts";

/** A text as the module reads it. */
export interface Problem {
  year: number;
  day: number;
  text: string;
  settings: string;
}

export type Request = [name: keyof Calls, ...parameters: unknown[]];
export type Reply = { value: unknown } | { trap: string } | { fraction: number; part1: string };

let core: Puzzlescope;

const encoder = new TextEncoder();
const bytes = (text: string) => encoder.encode(text);
const unpack = ({ year, day, text, settings }: Problem) =>
  [year, day, bytes(text), settings] as const;
const reply = (message: Reply) => postMessage(message);

const PROGRESS_MS = 50;
let reported = { at: 0, part1: "" };

function reportProgress(fraction: number, part1: string) {
  const at = performance.now();
  if (part1 === reported.part1 && at < reported.at + PROGRESS_MS) return;
  reported = { at, part1 };
  reply({ fraction, part1 });
}

/** The calls that differ from the module's own. All others go straight to it. */
const adapters = {
  async start(compiled: WebAssembly.Module) {
    core = await createPuzzlescope({
      instantiateWasm(imports: WebAssembly.Imports, receive: (...parts: object[]) => void) {
        receive(new WebAssembly.Instance(compiled, imports), compiled);
      },
    });
    core.onProgress(reportProgress);
    return { puzzles: core.catalogue(), maxInputBytes: core.maxInputBytes };
  },

  solve(problem: Problem) {
    const input = unpack(problem);
    const start = performance.now();
    return { ...core.solve(...input), milliseconds: performance.now() - start };
  },

  /** Paints cells of the open story one after another, and gives the resulting text. */
  paint(problem: Problem, step: number, dabs: { place: Place; brush: number }[]) {
    let { text } = problem;
    let opened = text;
    for (const { place, brush } of dabs) {
      if (text !== opened && !core.openStory(...unpack({ ...problem, text }))) break;
      opened = text;
      text = core.paintCell(step, place.x, place.y, brush) || text;
    }
    return text;
  },

  detect: (text: string, fileName: string) => core.detect(bytes(text), fileName),
  openStory: (problem: Problem) => core.openStory(...unpack(problem)),
  check: (problem: Problem, part: number, answer: string) =>
    core.check(...unpack(problem), part, answer),
  compareColumn: (table: number, column: number, theirs: string) =>
    core.compareColumn(table, column, bytes(theirs)),
  compareGrid: (step: number, theirs: string) => core.compareGrid(step, bytes(theirs)),
};

export type Calls = typeof adapters & Omit<Puzzlescope, keyof typeof adapters | "maxInputBytes">;

addEventListener("message", async ({ data: [name, ...parameters] }: MessageEvent<Request>) => {
  try {
    const call = Reflect.get(adapters, name) ?? Reflect.get(core, name);
    reply({ value: await call(...parameters) });
  } catch (error) {
    reply({ trap: String(error) });
  }
});
