import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Inspection } from "../../../wasm/puzzlescope.mjs";
import { outage } from "../engine/download.ts";
import { Player } from "../player/Player.tsx";
import { nameOf } from "../state/draft.ts";
import { draft } from "../state/inputs/store.ts";
import { embedded } from "../state/navigation.ts";
import { paint, undo } from "../state/painting.ts";
import { hideSecrets, inputId, report } from "../state/session.ts";
import { selectedPlace, selectRow, step, story, storyIsFor } from "../state/story.ts";
import { tool } from "../state/view.ts";
import { dock, ENOUGH_IN_VIEW, showPicture } from "./dock.ts";
import { Icon } from "./Icon.tsx";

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

const undock = () => void (dock.value = undefined);

export function Stage() {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => changes.at(-1)!.intersectionRatio >= ENOUGH_IN_VIEW && undock(),
      { threshold: ENOUGH_IN_VIEW },
    );
    observer.observe(section.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(undock, [tool.value, inputId.value]);

  // An edit keeps its picture live, so that a painting stroke goes on while it is being solved.
  const live = busy.value ? storyIsFor(inputId.value, draft.value) : !excuse.value;
  return (
    <section ref={section} class="stage" aria-label="Picture" aria-busy={busy.value}>
      <div class="picture" inert={!live} data-dock={dock.value}>
        <Picture />
        {dock.value && (
          <div class="row dock-bar">
            <button class="link" onClick={showPicture}>
              Go to the player
            </button>
            <button class="quiet" aria-label="Hide the picture" onClick={undock}>
              <Icon name="close" />
            </button>
          </div>
        )}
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
