import { execFileSync, spawnSync } from "node:child_process";
import { basename } from "node:path";
import type { Puzzle } from "./inputs.ts";
import type { Options } from "./options.ts";
import { judge, type Entrant, type Race, type Track } from "./race.ts";

/** Each puzzle has its own process, so that a peer that hangs or crashes costs one row. */
function race({ year, day }: Puzzle, options: Options): Race {
  const { inputs, nativePeers, seconds, scale, samples } = options;
  const args = [year, day, "--seconds", seconds, "--scale", scale, "--samples", samples];
  if (inputs) args.push("--inputs", inputs);
  for (const peer of nativePeers) args.push("--peer", peer);
  const { stdout, stderr, status, signal, error } = spawnSync(options.native, args.map(String), {
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: Math.ceil(30 + 20 * seconds) * 1000,
  });
  if (status !== 0) {
    const cause = error ? "too slow" : (signal ?? stderr.trim());
    return { ours: undefined, peers: [], notes: [`the native run stopped (${cause})`] };
  }
  const [ours, ...peers]: Entrant[] = JSON.parse(stdout);
  return judge(ours!, peers);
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
