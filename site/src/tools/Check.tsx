import { effect, signal } from "@preact/signals";
import type { Lead, Verdict } from "../../../wasm/puzzlescope.mjs";
import { Engine } from "../engine/engine.ts";
import { problemOf } from "../state/draft.ts";
import { draft } from "../state/inputs/store.ts";
import { puzzle } from "../state/session.ts";
import { step, type Story } from "../state/story.ts";
import { tool } from "../state/view.ts";
import { showPicture } from "../ui/dock.ts";
import { verbatim } from "../ui/verbatim.ts";
import { currentStory, discreet, showFinding } from "./findings.ts";

/** Its own worker, since trying the known slips can take as long as solving several times. */
const engine = new Engine();
const part = signal(1);
const claimed = signal("");
const verdict = signal<Verdict | "checking" | undefined>(undefined);

// A verdict holds for one input, part and answer.
effect(() => {
  void [draft.value, part.value, claimed.value];
  engine.cancel();
  verdict.value = undefined;
});

effect(() => {
  if (puzzle.value?.parts === 1) part.value = 1;
});

async function check(event: Event) {
  event.preventDefault();
  verdict.value = "checking";
  const result = await engine.run(
    (core) => core.check(problemOf(draft.value), part.value, claimed.value),
    { onTrap: (message) => (verdict.value = { kind: "unknown", message, leads: [] }) },
  );
  if (result) verdict.value = result;
}

async function follow(open: Story, { text, table, row, chapter, step: offset }: Lead) {
  if (table >= 0 && row >= 0) await showFinding(open, text, table, row);
  else showPicture();
  const { first, steps } = open.outline.chapters[chapter] ?? {};
  if (steps) step.value = first! + Math.max(0, Math.min(offset, steps - 1));
}

function Outcome({ kind, message, leads }: Verdict) {
  const open = currentStory.value;
  const isWrong = kind === "high" || kind === "low" || kind === "different";
  return (
    <>
      <p class={`note ${kind === "right" || kind === "unknown" ? "" : "bad"}`}>
        <b>{discreet(message)}</b>
      </p>
      {leads.map((lead) => (
        <p key={lead.text} class="note flagged">
          <b class="block">It is consistent with this slip</b>
          {discreet(lead.text)}{" "}
          {open && (lead.row >= 0 || lead.chapter >= 0) && (
            <button class="link" onClick={() => follow(open, lead)}>
              Show me where
            </button>
          )}
        </p>
      ))}
      {isWrong && leads.length === 0 && (
        <p>
          No known mistake gives exactly that. Next,{" "}
          <button class="link" onClick={() => (tool.value = "Compare")}>
            compare your values
          </button>{" "}
          or{" "}
          <button class="link" onClick={() => (tool.value = "Tests")}>
            try the tricky cases
          </button>
          .
        </p>
      )}
    </>
  );
}

export function Check() {
  const result = verdict.value;
  return (
    <>
      <p class="dim">
        Enter what your program gives for the input above. If a common mistake leads to exactly
        that, you will see which and where.
      </p>
      <form class="row" onSubmit={check}>
        {puzzle.value?.parts === 2 && (
          <select
            aria-label="Part to check"
            value={part.value}
            onChange={({ currentTarget }) => (part.value = +currentTarget.value)}
          >
            <option value={1}>Part 1</option>
            <option value={2}>Part 2</option>
          </select>
        )}
        <input
          class="grow code"
          aria-label="Your answer"
          placeholder="Your answer"
          {...verbatim}
          value={claimed.value}
          onInput={({ currentTarget }) => (claimed.value = currentTarget.value)}
        />
        <button class="primary">Check</button>
      </form>
      <div class="stack" aria-live="polite">
        {result === "checking" ? (
          <progress aria-label="Checking" />
        ) : (
          result && <Outcome {...result} />
        )}
      </div>
    </>
  );
}
