import { useRef } from "preact/hooks";
import { outage } from "../engine/download.ts";
import { formatSettings } from "../state/draft.ts";
import { isCopy } from "../state/inputs/entries.ts";
import { draft } from "../state/inputs/store.ts";
import { changeSettings } from "../state/navigation.ts";
import { spoilerFree } from "../state/preferences.ts";
import { cancel, puzzle, report, revealedParts } from "../state/session.ts";
import { tool } from "../state/view.ts";
import { Copy } from "./Copy.tsx";
import { duration, sentence } from "./format.ts";
import { Trouble } from "./Trouble.tsx";

const LONG_ANSWER = 12;

function Answer({ part }: { part: 1 | 2 }) {
  const { solution, part1 } = report.value;
  const known = solution?.[`part${part}`] ?? (part === 1 && part1 ? part1 : "");
  const veiled = spoilerFree.value && !revealedParts.value.includes(part) && known !== "undecided";
  const answer = veiled ? "" : known;
  const reason = answer && solution?.[`reason${part}`];
  const output = useRef<HTMLOutputElement>(null);
  function reveal() {
    revealedParts.value = [...revealedParts.value, part];
    output.current?.focus();
  }
  return (
    <div class="answer">
      <span class="heading">Part {part}</span>
      {!veiled && <Copy compact label={`Copy part ${part}`} text={reason ? "" : answer} />}
      <output
        ref={output}
        tabIndex={-1}
        aria-label={`Part ${part} answer`}
        class={reason ? "dim" : answer.length > LONG_ANSWER ? "long" : ""}
      >
        {answer}
      </output>
      {veiled && known && (
        <button class="reveal" onClick={reveal}>
          Reveal part {part}
        </button>
      )}
      {reason && <p class="dim small">{sentence(reason)}</p>}
    </div>
  );
}

function Progress() {
  const { phase, fraction } = report.value;
  if (phase !== "solving" && phase !== "drawing") return null;
  const label = phase === "solving" ? "Solving" : "Drawing";
  return (
    <span class="row progress">
      {label}
      {phase === "solving" && fraction ? (
        <progress aria-label={label} value={fraction} />
      ) : (
        <progress aria-label={label} />
      )}
      <button class="link" onClick={cancel}>
        Cancel
      </button>
    </span>
  );
}

/** The time taken, and every setting that these answers depend on beyond the defaults. */
function Conditions() {
  const { solution } = report.value;
  const changed = formatSettings(draft.value.settings);
  return (
    <div class="row conditions dim small">
      {isCopy(draft.value) && <span class="flag">For a changed copy</span>}
      {changed && (
        <>
          <span class="flag" title={changed}>
            With {changed}
          </span>
          <button class="link" onClick={() => changeSettings({})}>
            Reset
          </button>
        </>
      )}
      {solution?.guessed && (
        <button class="link flag" onClick={() => (tool.value = "Puzzle")}>
          Guessed {solution.guessed}
        </button>
      )}
      {solution && !solution.error && <span>Solved in {duration(solution.milliseconds)}</span>}
      {draft.value.text && !outage.value && <Progress />}
    </div>
  );
}

export function Answers() {
  return (
    <section class="results" aria-label="Results">
      <Trouble />
      <div class="answers">
        <Answer part={1} />
        {puzzle.value?.parts !== 1 && <Answer part={2} />}
      </div>
      <Conditions />
    </section>
  );
}
