import { group } from "d3-array";
import { puzzleName, readInputs, selectPuzzles, type Puzzle } from "./inputs.ts";
import { nativeTrack } from "./native_track.ts";
import type { Options } from "./options.ts";
import type { Race, Track } from "./race.ts";
import { figure, startTable, type PrintRow } from "./table.ts";
import { CEILING_US, EACH_RATIO, MEAN_RATIO, lineUs, meanRatio, standing } from "./targets.ts";
import { wasmTrack } from "./wasm_track.ts";

/** One track's share of a row. */
interface Part {
  cells: string[];
  notes: string[];
}

const times = (ratio: number | undefined) => (ratio === undefined ? "-" : `${ratio.toFixed(2)}x`);

/** A track without peers has only the first of its columns. */
function columns(track: Track, ours: string, peer: (index: number) => string, ratio: string) {
  return track.peers.length === 0 ? [ours] : [ours, ...track.peers.map((_, i) => peer(i)), ratio];
}

function dayPart(track: Track, year: number, race: Race): Part {
  const result = standing(year, race);
  const ratio = result?.counts === false ? `(${times(result.ratio)})` : times(result?.ratio);
  const peer = (index: number) => {
    const { theirs, isRight } = race.peers[index] ?? {};
    return isRight === false ? `~~${figure(theirs)}~~` : figure(theirs);
  };
  return {
    cells: columns(track, figure(result?.ours ?? race.ours), peer, ratio),
    notes: [...(result?.shortfall ? [`${track.name} ${result.shortfall}`] : []), ...race.notes],
  };
}

function meanPart(track: Track, year: number, days: Puzzle[], races: Race[]): Part {
  const standings = races.map((race) => standing(year, race));
  const ratio = meanRatio(standings);
  const daysWhere = (what: string, holds: (index: number) => unknown) => {
    const found = days.filter((_, index) => holds(index)).map(({ day }) => day);
    return found.length > 0 && `${track.name} ${what} on day ${found.join(", ")}`;
  };
  const notes = [
    ratio !== undefined && ratio < MEAN_RATIO && `${track.name}'s mean is short of ${MEAN_RATIO}x`,
    daysWhere("misses its target", (index) => standings[index]?.shortfall),
    track.peers.length > 0 && daysWhere("has no peer to compare with", (i) => !standings[i]),
  ];
  return {
    cells: columns(track, "", () => "", times(ratio)),
    notes: notes.filter((note) => note !== false),
  };
}

function printParts(printRow: PrintRow, label: string, parts: Part[]): void {
  const cells = parts.flatMap((part) => part.cells);
  printRow(label, cells, [...new Set(parts.flatMap((part) => part.notes))]);
}

export async function reportSpeed(options: Options): Promise<void> {
  const tracks: Track[] = [];
  if (options.only !== "native") tracks.push(await wasmTrack(options));
  if (options.only !== "wasm") tracks.push(nativeTrack(options));
  const puzzles = selectPuzzles(tracks[0]!.catalogue, options).filter(
    (puzzle) => !options.inputs || readInputs(options.inputs, puzzle).length > 0,
  );
  if (puzzles.length === 0) throw new Error(`${options.inputs} has no YEAR/DD/*.txt to time.`);

  const years = group(puzzles, (puzzle) => puzzle.year);
  const lines = Array.from(years.keys(), (year) => `${lineUs(year)} µs in ${year}`).join(", ");
  const printRow = startTable(
    "Parse and both parts, in µs. A ratio is the fastest right peer's time over ours, and should" +
      ` reach ${EACH_RATIO}x, and ${MEAN_RATIO}x as a geometric mean. Where that peer needs under` +
      ` ${lines}, the ratio is bracketed and left out, and ours should be under ${CEILING_US} µs.`,
    tracks.flatMap((track) => columns(track, track.name, (i) => track.peers[i]!, "Ratio")),
  );
  for (const [year, days] of years) {
    const rows = days.map((puzzle) => {
      const races = tracks.map((track) => track.race(puzzle));
      const parts = tracks.map((track, index) => dayPart(track, year, races[index]!));
      printParts(printRow, puzzleName(puzzle), parts);
      return races;
    });
    if (tracks.every((track) => track.peers.length === 0)) continue;
    const racesOf = (index: number) => rows.map((races) => races[index]!);
    const parts = tracks.map((track, index) => meanPart(track, year, days, racesOf(index)));
    printParts(printRow, `${year} mean`, parts);
  }
}
