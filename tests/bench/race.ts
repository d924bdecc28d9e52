import type { Puzzle } from "./inputs.ts";

/** One puzzle's times in µs. */
export interface Race {
  ours: number | undefined;
  /** By the track's peers. `ours` here covers just the inputs that this peer's time covers. */
  peers: ({ theirs: number; ours: number } | undefined)[];
  notes: string[];
}

/** One build, with the peers that run beside it. */
export interface Track {
  name: string;
  peers: string[];
  catalogue: Puzzle[];
  race(puzzle: Puzzle): Race;
}
