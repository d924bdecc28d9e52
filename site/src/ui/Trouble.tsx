import type { InputFault } from "../../../wasm/puzzlescope.mjs";
import { nameOf } from "../state/draft.ts";
import { draft } from "../state/inputs/store.ts";
import { solveAs } from "../state/navigation.ts";
import { report, solve } from "../state/session.ts";
import { sentence } from "./format.ts";
import { pointAt } from "./InputBox.tsx";
import { findLine, shown } from "./shownText.ts";

const CONTEXT = 20;
const MAX_OFFERS = 4;

function Fault({ line, column, message }: InputFault) {
  if (line === 0) return <p class="note bad">{sentence(message)}</p>;
  const { start, text } = findLine(line);
  const at = column - 1;
  return (
    <div class="note bad">
      <p>
        <button
          class="link"
          disabled={start + at > shown.value.head.length}
          onClick={() => pointAt(line, column)}
        >
          Line {line}, column {column}
        </button>
        : {message}
      </p>
      {text && (
        <pre class="code" aria-hidden="true">
          {at > CONTEXT && "…"}
          {text.slice(Math.max(0, at - CONTEXT), at)}
          <mark>{text[at] ?? " "}</mark>
          {text.slice(column, column + CONTEXT)}
        </pre>
      )}
    </div>
  );
}

function Retry() {
  const { phase, message } = report.value;
  return (
    <p class={phase === "trapped" ? "note bad" : "note"}>
      {message ?? "Cancelled."} Your text is untouched.{" "}
      <button class="link" onClick={() => solve()}>
        Try again
      </button>
    </p>
  );
}

/** Why there are no answers, and which other puzzles the text may be. */
export function Trouble() {
  const { phase, solution, message, candidates = [] } = report.value;
  const question = !draft.value.puzzle
    ? `${message ? "" : "The text alone does not tell. "}Which puzzle is this?`
    : solution?.error
      ? "Or did you mean another puzzle?"
      : `Solved as ${nameOf(draft.value.puzzle)}. The text could also be:`;
  return (
    <>
      <div id="trouble" role="alert">
        {solution?.error && <Fault {...solution.error} />}
        {phase === "done" && message && <p class="note bad">{sentence(message)}</p>}
        {(phase === "trapped" || phase === "cancelled") && <Retry />}
      </div>
      <div aria-live="polite">
        {candidates.length > 0 && (
          <div class="note">
            <p>{question}</p>
            <div class="row wrap">
              {candidates.slice(0, MAX_OFFERS).map((id) => (
                <button key={id} onClick={() => solveAs(id)}>
                  {nameOf(id)}
                </button>
              ))}
            </div>
          </div>
        )}
      </div>
    </>
  );
}
