import { modulePeer, npmPeer, ourContender } from "./contenders.ts";
import { gatherInputs } from "./inputs.ts";
import { instantiate } from "./module.ts";
import type { Options } from "./options.ts";
import { judge, type Track } from "./race.ts";
import { Runner } from "./runner.ts";

/** Peers trust their input, so one that they do not expect can keep them busy for ever. */
const PEER_LIMIT_MS = 5000;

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
        const calls = inputs.map(({ name, bytes }) => ({
          input: name,
          call: contender.prepare(puzzle, bytes),
        }));
        return new Runner(calls, budgetMs, peers.includes(contender) ? PEER_LIMIT_MS : undefined);
      });
      Runner.race(runners);
      const entrants = contenders.map(({ name }, i) => ({ name, trials: runners[i]!.trials }));
      return judge(entrants[0]!, entrants.slice(1));
    },
  };
}
