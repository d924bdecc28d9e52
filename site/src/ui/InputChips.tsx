import { draft, entries } from "../state/inputs/store.ts";
import { openEntry } from "../state/navigation.ts";
import { dialog } from "../state/view.ts";
import { Icon } from "./Icon.tsx";
import { extentOf, titledList } from "./titles.ts";

const MAX_CHIPS = 4;

/** The puzzle's saved inputs, each a click away. Always one line, so that nothing moves mid-stroke. */
export function InputChips() {
  const { id, puzzle, origin } = draft.value;
  const list = titledList(entries.value, puzzle);
  const total = list.length + (puzzle ? titledList(entries.value, "").length : 0);
  if (total === 0) {
    return origin === "sample" ? (
      <p class="row chips invitation">Paste your Advent of Code input over this sample.</p>
    ) : (
      <p class="row chips dim small">What you paste or type is saved in this browser.</p>
    );
  }
  const isBeyond = list.findIndex(({ entry }) => entry.id === id) >= MAX_CHIPS;
  const room = isBeyond ? MAX_CHIPS - 1 : MAX_CHIPS;
  const chips = list.filter(({ entry }, index) => index < room || entry.id === id);
  return (
    <div class="row chips" role="group" aria-label="Saved inputs">
      {chips.map(({ entry, title, isMine }) => (
        <button
          key={entry.id}
          class="chip"
          title={`${title}, ${extentOf(entry)}: ${entry.opening}`}
          aria-current={entry.id === id}
          onClick={() => entry.id === id || openEntry(entry)}
        >
          {isMine && <Icon name="star" />}
          <span>{title}</span>
        </button>
      ))}
      <button class="link" aria-haspopup="dialog" onClick={() => (dialog.value = "inputs")}>
        {total > chips.length ? `All ${total}` : "Manage"}
      </button>
    </div>
  );
}
