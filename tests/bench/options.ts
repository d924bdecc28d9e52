import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const USAGE = `Usage: node tests/bench/main.ts [YEAR [DAY...]] [OPTION]...

  --mode solve        parse and both parts, in turns with the peers (the default)
  --mode story        stories, tables, checks, seeks and memory, in WebAssembly
  --mode scale        solve, story, seek and memory at 1x, 10x, 100x, hostile shapes and --inputs
  --mode command      wall time of the whole "puzzlescope solve" process
  --inputs DIR        use DIR/YEAR/DD/*.txt in place of samples
  --scale K           size of the samples (1)
  --seconds S         time to spend on each puzzle (0.5)
  --only wasm|native  time one build only
  --peer X.mjs        a module that exports solve(year, day, bytes) -> {part1, part2}
  --native-peer X.so  a library that exports peer_solve, as declared in native_peer.hpp
                      (both may be repeated; the ratio is against the fastest that is right)
  --no-npm-peer       leave out the advent-of-code-wasm package
  --module PATH       build/wasm/puzzlescope.mjs
  --native PATH       build/native/puzzlescope_bench
  --command PATH      build/native/puzzlescope`;

const SAMPLES_AT_USUAL_SIZE = 20;

function choice<Word extends string>(name: string, text: string, words: Word[]): Word {
  const word = words.find((candidate) => candidate === text);
  if (!word) throw new Error(`${name} takes one of ${words.join(", ")}, not "${text}".`);
  return word;
}

function positive(name: string, text: string, isLegal = Number.isInteger): number {
  const value = Number(text);
  if (!isLegal(value) || value <= 0) throw new Error(`${name} cannot be "${text}".`);
  return value;
}

function existing(path: string): string {
  if (!existsSync(path)) throw new Error(`${path} does not exist.`);
  return resolve(path);
}

const built = (path: string) => resolve(import.meta.dirname, "../../build", path);

/** Gives undefined after printing the help. */
export function parseOptions(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      help: { type: "boolean", short: "h" },
      mode: { type: "string", default: "solve" },
      inputs: { type: "string" },
      scale: { type: "string", default: "1" },
      seconds: { type: "string", default: "0.5" },
      only: { type: "string" },
      peer: { type: "string", multiple: true, default: [] },
      "native-peer": { type: "string", multiple: true, default: [] },
      "no-npm-peer": { type: "boolean" },
      module: { type: "string", default: built("wasm/puzzlescope.mjs") },
      native: { type: "string", default: built("native/puzzlescope_bench") },
      command: { type: "string", default: built("native/puzzlescope") },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return undefined;
  }
  const [year, ...days] = positionals.map((text) => positive("A year or day", text));
  const scale = positive("--scale", values.scale);
  return {
    year,
    days,
    scale,
    samples: Math.max(2, Math.ceil(SAMPLES_AT_USUAL_SIZE / scale)),
    mode: choice("--mode", values.mode, ["solve", "story", "scale", "command"]),
    only: values.only && choice("--only", values.only, ["wasm", "native"]),
    seconds: positive("--seconds", values.seconds, Number.isFinite),
    inputs: values.inputs && existing(values.inputs),
    peers: values.peer.map(existing),
    nativePeers: values["native-peer"].map(existing),
    npmPeer: !values["no-npm-peer"],
    module: resolve(values.module),
    native: resolve(values.native),
    command: resolve(values.command),
  };
}

export type Options = NonNullable<ReturnType<typeof parseOptions>>;
