import { group, least, mean } from "d3-array";
import { puzzleName, readInputs, selectPuzzles } from "./inputs.ts";
import { nativeTrack } from "./native_track.ts";
import type { Options } from "./options.ts";
import type { Race, Track } from "./race.ts";
import { figure, startTable } from "./table.ts";
import { wasmTrack } from "./wasm_track.ts";

/** Below this many µs the call itself dominates, so a ratio says little. */
const TRIVIAL_US = 10;

function againstFastest(race: Race) {
  const finishers = race.peers.filter((peer) => peer !== undefined);
  const fastest = least(finishers, ({ theirs, ours }) => theirs / ours);
  if (!fastest) return undefined;
  const { ours, theirs } = fastest;
  return { ours, ratio: theirs / ours, counts: theirs >= TRIVIAL_US };
}

const times = (ratio: number) => `${ratio.toFixed(2)}x`;

/** A track without peers has only the first of its columns. */
function columns(track: Track, ours: string, peer: (index: number) => string, ratio: string) {
  return track.peers.length === 0 ? [ours] : [ours, ...track.peers.map((_, i) => peer(i)), ratio];
}

function raceCells(track: Track, race: Race): string[] {
  const result = againstFastest(race);
  const ratio = !result ? "-" : result.counts ? times(result.ratio) : `(${times(result.ratio)})`;
  const peer = (index: number) => figure(race.peers[index]?.theirs);
  return columns(track, figure(result?.ours ?? race.ours), peer, ratio);
}

function meanCells(track: Track, races: Race[]): string[] {
  const counted = races.map(againstFastest).filter((result) => result?.counts);
  const meanLog = mean(counted, (result) => Math.log(result!.ratio));
  return columns(track, "", () => "", meanLog === undefined ? "-" : times(Math.exp(meanLog)));
}

export async function reportSpeed(options: Options): Promise<void> {
  const tracks: Track[] = [];
  if (options.only !== "native") tracks.push(await wasmTrack(options));
  if (options.only !== "wasm") tracks.push(nativeTrack(options));
  const puzzles = selectPuzzles(tracks[0]!.catalogue, options).filter(
    (puzzle) => !options.inputs || readInputs(options.inputs, puzzle).length > 0,
  );
  if (puzzles.length === 0) throw new Error(`${options.inputs} has no YEAR/DD/*.txt to time.`);

  const printRow = startTable(
    "Parse and both parts, in µs. A ratio is the fastest peer's time over ours. It is in brackets," +
      ` and left out of the geometric mean, where that peer needs under ${TRIVIAL_US} µs.`,
    tracks.flatMap((track) => columns(track, track.name, (i) => track.peers[i]!, "Ratio")),
  );
  for (const [year, days] of group(puzzles, (puzzle) => puzzle.year)) {
    const rows = days.map((puzzle) => {
      const races = tracks.map((track) => track.race(puzzle));
      const cells = tracks.flatMap((track, index) => raceCells(track, races[index]!));
      printRow(puzzleName(puzzle), cells, [...new Set(races.flatMap((race) => race.notes))]);
      return races;
    });
    if (tracks.every((track) => track.peers.length === 0)) continue;
    const racesOf = (index: number) => rows.map((races) => races[index]!);
    const cells = tracks.flatMap((track, index) => meanCells(track, racesOf(index)));
    printRow(`${year} mean`, cells);
  }
}
