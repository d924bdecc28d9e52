import assert from "node:assert/strict";
import { test } from "node:test";
import { judge } from "./race.ts";
import { meanRatio, standing } from "./targets.ts";

const trial = (times, part1 = "1") => ({ input: "a.txt", times, answers: { part1, part2: "2" } });
const entrant = (name, ...trials) => ({ name, trials });
const against = (year, ours, theirs) =>
  standing(year, judge(entrant("ours", trial([ours])), [entrant("peer", trial([theirs]))]));

test("a peer that is wrong on one input is left out of the day, and the other one counts", () => {
  const race = judge(entrant("ours", trial([100]), trial([100])), [
    entrant("hasty", trial([50]), trial([50], "9")),
    entrant("careful", trial([500]), trial([700])),
  ]);
  assert.equal(standing(2024, race).ratio, 6);
  assert.deepEqual(race.notes, ["hasty is left out: it differs on 1 (a.txt)"]);
  assert.equal(standing(2024, { ...race, peers: race.peers.slice(0, 1) }), undefined);
});

test("the ratio is against the better peer, on the inputs that it solved", () => {
  const race = judge(entrant("ours", trial([100]), trial([900])), [
    entrant("slow", trial([5000]), trial([5000])),
    entrant("quick", trial([300]), { input: "b.txt", times: [], failure: "trapped" }),
  ]);
  assert.equal(standing(2024, race).ratio, 3);
  assert.deepEqual(race.notes, ["quick fails on 1 (b.txt: trapped)"]);
});

test("interruptions of most calls leave the time as it was", () => {
  const times = Array.from({ length: 50 }, (_, call) => (call % 4 === 0 ? 100 : 4000));
  assert.equal(judge(entrant("ours", trial(times)), []).ours, 100);
});

test("the year's line decides between the ratio and the ceiling", () => {
  assert.equal(against(2024, 100, 150).shortfall, "is short of 2x");
  assert.equal(against(2023, 100, 150).shortfall, undefined);
  assert.equal(against(2023, 450, 150).shortfall, "is over 400 µs");
  assert.equal(against(2015, 390, 5).shortfall, undefined);
  assert.equal(against(2023, 450, 900).shortfall, undefined);
});

test("the mean is geometric, over the days above the line that have a peer", () => {
  const days = [against(2023, 100, 200), against(2023, 100, 800), against(2023, 1, 199), undefined];
  assert.equal(meanRatio(days).toFixed(6), "4.000000");
});
