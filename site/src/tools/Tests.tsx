import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Core, Engine, type Timed } from "../engine/engine.ts";
import {
  type Draft,
  formatSettings,
  MAX_SCALE,
  MAX_SEED,
  parseSettings,
  problemOf,
} from "../state/draft.ts";
import { draft } from "../state/inputs/store.ts";
import { open, sampleOf } from "../state/navigation.ts";
import { Copy } from "../ui/Copy.tsx";
import { showInput } from "../ui/dock.ts";
import { count } from "../ui/format.ts";
import { Veiled } from "../ui/Veiled.tsx";

interface Test {
  input: Draft;
  about: string;
  solution?: Timed;
}

const caseEngine = new Engine();
const randomEngine = new Engine();
const seed = signal("2");
const scale = signal("1");

/** Shows the inputs at once, and their answers as they come. */
function useTests(engine: Engine, make: (core: Core) => Promise<Test[]>, inputs: unknown[]) {
  const tests = useSignal<Test[] | string>([]);
  useEffect(() => {
    tests.value = [];
    void engine.run(
      async (core) => {
        let made = (tests.value = await make(core));
        for (const [index, test] of made.entries()) {
          const solution = await core.solve(problemOf(test.input));
          tests.value = made = made.with(index, { ...test, solution });
        }
      },
      { onTrap: (message) => (tests.value = message) },
    );
    return () => engine.cancel();
  }, inputs);
  if (typeof tests.value === "string") return <p class="note bad">{tests.value}</p>;
  return tests.value.map((test, index) => <TestCard key={index} {...test} />);
}

function TestCard({ input, about, solution }: Test) {
  const title = input.name ?? `Sample ${input.seed}`;
  const settings = formatSettings(input.settings);
  function load() {
    open(input);
    showInput();
  }
  return (
    <div class="test" role="group" aria-label={title}>
      <div class="row">
        <b class="grow">{title}</b>
        <Copy label="Copy" text={input.text} />
        <button onClick={load}>Load</button>
      </div>
      <p class="dim">{about}</p>
      <p class="row wrap actions small">
        {!solution && "Solving…"}
        {solution?.error?.message}
        {[solution?.part1, solution?.part2].map(
          (answer, index) =>
            answer && (
              <span key={index}>
                Part {index + 1}:{" "}
                <b class="code">
                  <Veiled text={answer} />
                </b>
              </span>
            ),
        )}
        {(settings || solution?.guessed) && (
          <span class="flag">
            With {settings} {solution?.guessed}
          </span>
        )}
      </p>
    </div>
  );
}

const isWhole = (digits: string, least: number, most: number) =>
  /^\d+$/.test(digits) && +digits >= least && +digits <= most;

export function Tests() {
  const { puzzle } = draft.value;
  const valid = isWhole(seed.value, 0, MAX_SEED) && isWhole(scale.value, 1, MAX_SCALE);

  async function makeCases(core: Core) {
    const { year, day } = problemOf(draft.value);
    return (await core.trickyCases(year, day)).map(({ name, catches, text, settings }): Test => ({
      input: { puzzle, text, name, settings: parseSettings(settings), origin: "case" },
      about: catches,
    }));
  }

  async function makeRandom(core: Core) {
    if (!valid) return [];
    const input = await sampleOf(core, { puzzle, seed: +seed.value, scale: +scale.value });
    return [{ input, about: `${count(input.text.length)} characters, the same for everyone.` }];
  }

  return (
    <>
      <h2 class="heading">Tricky cases to run your program on</h2>
      {useTests(caseEngine, makeCases, [])}
      <h2 class="heading">Random input</h2>
      <div class="settings">
        {(
          [
            ["Seed", seed, 0, MAX_SEED],
            ["Size (1 is like a real input)", scale, 1, MAX_SCALE],
          ] as const
        ).map(([label, value, min, max]) => (
          <label key={label} class="field">
            {label}
            <input
              type="number"
              min={min}
              max={max}
              value={value.value}
              onInput={({ currentTarget }) => (value.value = currentTarget.value)}
            />
          </label>
        ))}
      </div>
      {!valid && (
        <p class="note bad" role="alert">
          The seed is a whole number up to {count(MAX_SEED)}, and the size one from 1 to {MAX_SCALE}
          .
        </p>
      )}
      {useTests(randomEngine, makeRandom, [seed.value, scale.value])}
    </>
  );
}
