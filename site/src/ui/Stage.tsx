import { computed } from "@preact/signals";
import type { Inspection } from "../../../wasm/puzzlescope.mjs";
import { outage } from "../engine/engine.ts";
import { Player } from "../player/Player.tsx";
import { nameOf } from "../state/draft.ts";
import { embedded } from "../state/navigation.ts";
import { paint, undo } from "../state/painting.ts";
import { draft, hideSecrets, inputId, report } from "../state/session.ts";
import { selectedPlace, selectRow, step, story, storyIsFor } from "../state/story.ts";

const busy = computed(
  () => !outage.value && (report.value.phase === "solving" || report.value.phase === "drawing"),
);

/** What stands in for the picture while there is none of this text. */
const excuse = computed(() => {
  const { solution, message } = report.value;
  if (outage.value) return "No picture";
  if (busy.value) return "Working…";
  if (story.value?.draft === draft.value && report.value.phase === "done") return "";
  if (!draft.value.text) return "Paste an input to see it solved, step by step.";
  if (!draft.value.puzzle) return "Choose the puzzle to see its picture.";
  if (embedded) return solution?.error?.message ?? message;
  return solution?.error ? "The picture returns once the input is valid." : "No picture";
});

function pick({ table, row }: Inspection) {
  if (table >= 0) selectRow(table, row);
}

function Picture() {
  const source = story.value;
  if (!source) return null;
  return (
    <Player
      source={source}
      title={nameOf(source.draft.puzzle)}
      continuity={source.continuity}
      step={step}
      selected={selectedPlace}
      hideSecrets={hideSecrets.value}
      onPick={pick}
      editing={embedded ? undefined : { paint, undo: undo.value }}
    />
  );
}

export function Stage() {
  // An edit keeps its picture live, so that a painting stroke goes on while it is being solved.
  const live = busy.value ? storyIsFor(inputId.value, draft.value) : !excuse.value;
  return (
    <section class="stage" aria-label="Picture" aria-busy={busy.value}>
      <div class="picture" inert={!live}>
        <Picture />
      </div>
      {excuse.value && (
        <div class="veil">
          <p>{excuse}</p>
          {!busy.value && undo.value && <button onClick={undo.value}>Undo the last stroke</button>}
        </div>
      )}
    </section>
  );
}
