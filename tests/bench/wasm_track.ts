import { mean } from "d3-array";
import { modulePeer, npmPeer, ourContender, type Answers } from "./contenders.ts";
import { gatherInputs, type Input } from "./inputs.ts";
import { instantiate } from "./module.ts";
import type { Options } from "./options.ts";
import type { Race, Track } from "./race.ts";
import { Runner, typicalTime, type Trial } from "./runner.ts";

/** Peers trust their input, so one that they do not expect can keep them busy for ever. */
const PEER_LIMIT_MS = 5000;

function differ(ours: Answers | undefined, theirs: Answers | undefined): boolean {
  if (!ours || !theirs) return false;
  return ours.part1 !== theirs.part1 || (ours.part2 !== "" && ours.part2 !== theirs.part2);
}

function notesOn(name: string, trials: Trial[], ours: Trial[], inputs: Input[]): string[] {
  const failing = inputs.filter((_, index) => trials[index]!.failure !== undefined);
  const differing = inputs.filter((_, i) => differ(ours[i]!.answers, trials[i]!.answers));
  const cause = trials.find((trial) => trial.failure !== undefined)?.failure;
  const reached = trials.filter((trial) => trial.answers ?? trial.failure).length;
  return [
    failing[0] && `${name} fails on ${failing.length} (${failing[0].name}: ${cause})`,
    differing[0] && `${name} differs on ${differing.length} (${differing[0].name})`,
    reached < inputs.length && `${name} ran ${reached} of ${inputs.length}`,
  ].filter((note) => typeof note === "string");
}

function compare(ourTrials: Trial[], theirTrials: Trial[]): Race["peers"][number] {
  const shared = theirTrials
    .map((trial, index) => ({ theirs: typicalTime(trial), ours: typicalTime(ourTrials[index]!) }))
    .filter(({ theirs, ours }) => theirs !== undefined && ours !== undefined);
  const theirs = mean(shared, (pair) => pair.theirs);
  const ours = mean(shared, (pair) => pair.ours);
  return theirs === undefined || ours === undefined ? undefined : { theirs, ours };
}

export async function wasmTrack(options: Options): Promise<Track> {
  const module = await instantiate(options.module);
  const peers = await Promise.all(options.peers.map(modulePeer));
  if (options.npmPeer) peers.push(npmPeer());
  const contenders = [ourContender(module), ...peers];
  const budgetMs = (options.seconds * 1000) / contenders.length;
  return {
    name: "wasm",
    peers: peers.map((peer) => peer.name),
    catalogue: module.catalogue(),
    race(puzzle) {
      const inputs = gatherInputs(module, puzzle, options);
      const runners = contenders.map((contender) => {
        const calls = inputs.map(({ bytes }) => contender.prepare(puzzle, bytes));
        return new Runner(calls, budgetMs, peers.includes(contender) ? PEER_LIMIT_MS : undefined);
      });
      for (const runner of runners) runner.warmUp();
      while (runners.some((runner) => !runner.finished)) {
        for (const runner of runners) runner.takeTurn();
      }
      const [ours = [], ...theirs] = runners.map((runner) => runner.trials);
      return {
        ours: mean(ours, typicalTime),
        peers: theirs.map((trials) => compare(ours, trials)),
        notes: contenders.flatMap(({ name }, i) => notesOn(name, runners[i]!.trials, ours, inputs)),
      };
    },
  };
}
