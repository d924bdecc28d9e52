import { signal } from "@preact/signals";
import type { PuzzleInfo } from "../../../wasm/puzzlescope.mjs";
import { outage, solver } from "./download.ts";
import type { Calls, Reply, Request } from "./worker.ts";

/** The module's calls, as one job sees them. They reject with `Ended` once the job is over. */
export type Core = {
  [Name in keyof Calls]: (
    ...parameters: Parameters<Calls[Name]>
  ) => Promise<Awaited<ReturnType<Calls[Name]>>>;
};
export type Timed = ReturnType<Calls["solve"]>;

interface Job {
  onTrap(message: string): void;
  onProgress?(fraction: number, part1: string): void;
}

/** How long an old job's call may hold up a new job: about what a new worker costs. */
const GRACE_MS = 30;

/** Known by the time any job starts its work. */
export const catalogue = signal({ puzzles: [] as PuzzleInfo[], maxInputBytes: 0 });

class Ended extends Error {}

/** Gives undefined for a call whose job has ended. */
export const unlessEnded = <T>(call: Promise<T>) =>
  call.catch((error: unknown) => {
    if (!(error instanceof Ended)) throw error;
    return undefined;
  });

/** Runs one job at a time in a worker, which starts on demand and is replaced when stuck. */
export class Engine {
  #worker: Worker | undefined;
  #started: Promise<unknown> | undefined;
  /** The worker answers in order. */
  #waiting: ((reply: { value: unknown } | undefined) => void)[] = [];
  #lastCall: Promise<unknown> | undefined;
  #job: Job | undefined;
  #caller: Job | undefined;

  /** Does `work` in place of the last job. Gives undefined if it is ended in its turn. */
  async run<T>(work: (core: Core) => Promise<T>, listeners: Job): Promise<T | undefined> {
    const job = (this.#job = { ...listeners });
    const isCurrent = () => this.#job === job;
    const call = async (...request: Request) => {
      const reply = isCurrent() && (await this.#send(request));
      if (!reply || !isCurrent()) throw new Ended();
      return reply.value;
    };
    const core = new Proxy({} as Core, { get: (_, name: keyof Calls) => call.bind(this, name) });

    await this.#started;
    if (this.#waiting.length > 0) {
      await Promise.race([this.#lastCall, new Promise((done) => setTimeout(done, GRACE_MS))]);
      if (isCurrent() && this.#waiting.length > 0) this.#discardWorker();
    }
    await (this.#started ??= this.#startWorker());
    if (!isCurrent()) return undefined;
    this.#caller = job;
    const result = await unlessEnded(work(core));
    return isCurrent() ? result : undefined;
  }

  /** Ends the job, and stops the worker if it is in the middle of it. */
  cancel() {
    if (this.#waiting.length > 0 && this.#caller) this.#discardWorker();
    this.#job = undefined;
  }

  async #startWorker() {
    const { module, script } = await solver;
    const worker = (this.#worker = new Worker(script, { type: "module" }));
    const receive = (reply: Reply) => {
      if (worker !== this.#worker) return;
      if ("value" in reply) this.#waiting.shift()?.(reply);
      else if ("trap" in reply) this.#trap(reply.trap);
      else if (this.#caller === this.#job) this.#job?.onProgress?.(reply.fraction, reply.part1);
    };
    worker.addEventListener("message", (event) => receive(event.data));
    worker.addEventListener("error", () => {
      if (worker !== this.#worker) return;
      outage.value = "The solver's script did not start. Reload the page.";
      this.#job = undefined;
      this.#discardWorker();
    });
    const reply = await this.#send(["start", module]);
    if (reply) outage.value = "";
    if (reply && !catalogue.peek().maxInputBytes) {
      catalogue.value = reply.value as typeof catalogue.value;
    }
  }

  #send(request: Request) {
    // oxlint-disable-next-line require-post-message-target-origin -- workers have no origin
    this.#worker?.postMessage(request);
    return (this.#lastCall = new Promise<{ value: unknown } | undefined>((resolve) => {
      this.#waiting.push(resolve);
    }));
  }

  #trap(cause: string) {
    // A job that is still waiting for its turn is not to blame, and gets a new worker.
    const job = this.#caller && this.#caller !== this.#job ? undefined : this.#job;
    this.#discardWorker();
    if (!job) return;
    this.#job = undefined;
    job.onTrap(`The solver stopped unexpectedly, perhaps for lack of memory (${cause}).`);
  }

  #discardWorker() {
    this.#worker?.terminate();
    this.#worker = this.#started = this.#caller = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve(undefined);
  }
}
