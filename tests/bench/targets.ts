// The speed that each puzzle and each year must reach.

import { least, mean } from "d3-array";
import type { Race } from "./race.ts";

export const EACH_RATIO = 2;
export const MEAN_RATIO = 3;
export const CEILING_US = 400;

/** Where the peer needs less than this, nobody feels the difference, and plain code is worth more. */
export const lineUs = (year: number) => (year === 2015 || year === 2024 ? 10 : 200);

export interface Standing {
  ours: number;
  ratio: number;
  /** Whether the peer is over the year's line, so that the ratio matters. */
  counts: boolean;
  shortfall: string | undefined;
}

/** Against the peer that does best. Undefined when none is left to compare with. */
export function standing(year: number, race: Race): Standing | undefined {
  const finishers = race.peers.flatMap((peer) => (peer?.isRight ? [peer] : []));
  const fastest = least(finishers, ({ theirs, ours }) => theirs / ours);
  if (!fastest) return undefined;
  const { ours, theirs } = fastest;
  const ratio = theirs / ours;
  const counts = theirs >= lineUs(year);
  const isMet = counts ? ratio >= EACH_RATIO : ours < CEILING_US;
  const missed = counts ? `is short of ${EACH_RATIO}x` : `is over ${CEILING_US} µs`;
  return { ours, ratio, counts, shortfall: isMet ? undefined : missed };
}

/** The geometric mean of the ratios that count. */
export function meanRatio(standings: (Standing | undefined)[]): number | undefined {
  const meanLog = mean(standings, (day) => (day?.counts ? Math.log(day.ratio) : undefined));
  return meanLog === undefined ? undefined : Math.exp(meanLog);
}
