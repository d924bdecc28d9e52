// Turns the contenders' timed calls into one puzzle's result. Both builds are judged here.

import { mean, quantile } from "d3-array";
import type { Answers } from "./contenders.ts";
import type { Puzzle } from "./inputs.ts";

/** Other work on the machine only ever adds time, so the quick calls are the true ones. */
const QUIET_SHARE = 0.1;

/** One contender's calls on one input. */
export interface Trial {
  input: string;
  /** In µs. */
  times: number[];
  answers?: Answers;
  failure?: string;
}

export interface Entrant {
  name: string;
  /** One for each input, in the same order for every entrant. */
  trials: Trial[];
}

/** In µs, over the inputs that both were timed on. */
export interface Comparison {
  theirs: number;
  ours: number;
  /** A peer that is wrong on one input may be skipping work on all of them. */
  isRight: boolean;
}

export interface Race {
  ours: number | undefined;
  /** By the track's peers. Undefined for one that got nothing right. */
  peers: (Comparison | undefined)[];
  notes: string[];
}

/** One build, with the peers that run beside it. */
export interface Track {
  name: string;
  peers: string[];
  catalogue: Puzzle[];
  race(puzzle: Puzzle): Race;
}

const typicalTime = ({ times }: Trial) => quantile(times, QUIET_SHARE);

function differ(ours: Answers | undefined, theirs: Answers | undefined): boolean {
  if (!ours || !theirs) return false;
  return ours.part1 !== theirs.part1 || (ours.part2 !== "" && ours.part2 !== theirs.part2);
}

const differing = ({ trials }: Entrant, ours: Entrant) =>
  trials.filter((trial, index) => differ(ours.trials[index]!.answers, trial.answers));

/** Over the inputs on which the two agree. */
function compare(peer: Entrant, us: Entrant): Comparison | undefined {
  const wrong = differing(peer, us);
  const shared = peer.trials.flatMap((trial, index) => {
    const [theirs, ours] = [typicalTime(trial), typicalTime(us.trials[index]!)];
    return theirs === undefined || ours === undefined || wrong.includes(trial)
      ? []
      : [{ theirs, ours }];
  });
  const theirs = mean(shared, (pair) => pair.theirs);
  const ours = mean(shared, (pair) => pair.ours);
  if (theirs === undefined || ours === undefined) return undefined;
  return { theirs, ours, isRight: wrong.length === 0 };
}

function notesOn(entrant: Entrant, ours: Entrant): string[] {
  const { name, trials } = entrant;
  const wrong = differing(entrant, ours);
  const failing = trials.filter((trial) => trial.failure !== undefined);
  const reached = trials.filter((trial) => trial.answers ?? trial.failure).length;
  return [
    wrong[0] && `${name} is left out: it differs on ${wrong.length} (${wrong[0].input})`,
    failing[0] && `${name} fails on ${failing.length} (${failing[0].input}: ${failing[0].failure})`,
    reached < trials.length && `${name} ran ${reached} of ${trials.length}`,
  ].filter((note) => typeof note === "string");
}

export function judge(ours: Entrant, peers: Entrant[]): Race {
  return {
    ours: mean(ours.trials, typicalTime),
    peers: peers.map((peer) => compare(peer, ours)),
    notes: [ours, ...peers].flatMap((entrant) => notesOn(entrant, ours)),
  };
}
