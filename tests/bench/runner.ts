import { Script, createContext } from "node:vm";
import { least } from "d3-array";
import { timeOf } from "./clock.ts";
import type { Answers } from "./contenders.ts";
import type { Trial } from "./race.ts";

/** Short, so that every contender meets the same load on the machine. */
const TURN_MS = 5;

// A script's time limit is the one way to interrupt WebAssembly on the calling thread.
const guard = { script: new Script("work()"), context: createContext() };

function runWithin(limitMs: number | undefined, work: () => void): void {
  guard.context.work = work;
  guard.script.runInContext(guard.context, { timeout: limitMs });
}

interface Call {
  input: string;
  call: () => Answers;
}

/** Takes one contender round and round its inputs, a short turn at a time, within a budget. */
export class Runner {
  readonly trials: (Trial & Call)[];
  readonly #limitMs: number | undefined;
  #budgetMs: number;
  #calls = 0;

  /** The first call on each input is cut off after `limitMs`, which ends the run. */
  constructor(calls: Call[], budgetMs: number, limitMs: number | undefined) {
    this.trials = calls.map((call) => ({ ...call, times: [] }));
    this.#budgetMs = budgetMs;
    this.#limitMs = limitMs;
  }

  /** Each turn goes to whoever has had least time, until all have used their budgets. */
  static race(runners: Runner[]): void {
    for (const runner of runners) runner.#warmUp();
    for (;;) {
      const running = runners.filter((runner) => !runner.#finished);
      const next = least(running, (runner) => -runner.#budgetMs);
      if (!next) return;
      next.#takeTurn();
    }
  }

  get #finished(): boolean {
    return this.#budgetMs <= 0 || this.trials.every((trial) => trial.failure !== undefined);
  }

  /** Compiles the code, off the budget. A call so slow that compiling is lost in it is kept. */
  #warmUp(): void {
    const [first] = this.trials;
    if (!first) return;
    const ms = this.#attempt(first);
    if (ms < 1000) {
      first.times.length = 0;
    } else {
      this.#budgetMs = 0;
    }
  }

  #takeTurn(): void {
    const turnEnd = this.#budgetMs - TURN_MS;
    while (!this.#finished && this.#budgetMs > turnEnd) {
      const trial = this.trials[this.#calls++ % this.trials.length]!;
      if (trial.failure !== undefined) continue;
      const ms = this.#attempt(trial);
      this.#budgetMs -= ms;
    }
  }

  /** Gives the milliseconds spent. */
  #attempt(trial: Trial & Call): number {
    const work = () => trial.times.push(1000 * timeOf(() => (trial.answers = trial.call())));
    return timeOf(() => {
      try {
        if (trial.answers) work();
        else runWithin(this.#limitMs, work);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") this.#budgetMs = 0;
        trial.failure = message ?? String(error);
        trial.times.length = 0;
      }
    });
  }
}
