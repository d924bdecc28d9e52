import { execFileSync, spawnSync } from "node:child_process";
import { basename } from "node:path";
import type { Puzzle } from "./inputs.ts";
import type { Options } from "./options.ts";
import type { Race, Track } from "./race.ts";

/** One entry of Google Benchmark's JSON report. */
interface Run {
  /** Contenders are registered in order, ours first. */
  family_index: number;
  aggregate_name?: string;
  cpu_time: number;
}

/** Each puzzle has its own process, so that a peer that hangs or crashes costs one row. */
function race({ year, day }: Puzzle, options: Options): Race {
  const { inputs, nativePeers, seconds, scale, samples } = options;
  const args = [year, day, "--seconds", seconds, "--scale", scale, "--samples", samples];
  if (inputs) args.push("--inputs", inputs);
  for (const peer of nativePeers) args.push("--peer", peer);
  const { stdout, stderr, status, signal, error } = spawnSync(
    options.native,
    [...args.map(String), "--benchmark_format=json"],
    { encoding: "utf8", timeout: Math.ceil(30 + 20 * seconds) * 1000 },
  );
  const notes = stderr.split("\n").filter(Boolean);
  if (status !== 0) {
    if (signal) notes.push(`the native run stopped (${error ? "too slow" : signal})`);
    return { ours: undefined, peers: [], notes };
  }
  const runs: Run[] = JSON.parse(stdout).benchmarks;
  const timeOf = (contender: number) =>
    runs.find((run) => run.family_index === contender && run.aggregate_name === "median")!.cpu_time;
  const ours = timeOf(0);
  return { ours, peers: nativePeers.map((_, peer) => ({ theirs: timeOf(peer + 1), ours })), notes };
}

export function nativeTrack(options: Options): Track {
  const listing = execFileSync(options.native, ["--list"], { encoding: "utf8" });
  return {
    name: "native",
    peers: options.nativePeers.map((path) => basename(path)),
    catalogue: Array.from(listing.matchAll(/(\d+) (\d+)/g), ([, year, day]) => ({
      year: Number(year),
      day: Number(day),
    })),
    race: (puzzle) => race(puzzle, options),
  };
}
