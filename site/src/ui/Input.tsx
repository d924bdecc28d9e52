import type { Draft } from "../state/draft.ts";
import { fileResults, named, openFiles } from "../state/files.ts";
import { isCopy, mineOf } from "../state/inputs/entries.ts";
import { draft, entries } from "../state/inputs/store.ts";
import { openEntry, openLink } from "../state/navigation.ts";
import { dialog } from "../state/view.ts";
import { Copy } from "./Copy.tsx";
import { count } from "./format.ts";
import { clearBox, InputBox } from "./InputBox.tsx";
import { InputChips } from "./InputChips.tsx";
import { Notices } from "./Notices.tsx";
import { MAX_SHOWN, shown } from "./shownText.ts";
import { kindOf } from "./titles.ts";

function describe({ origin, name, seed, text }: Draft, isMine: boolean) {
  if (!text) return "";
  if (origin === "sample") return `Sample ${seed}`;
  if (origin === "link") return "From a link";
  if (origin === "case") return name;
  return kindOf({ origin, name }, isMine);
}

function Picker({ label, folder }: { label: string; folder?: boolean }) {
  return (
    <label class="link">
      {label}
      <input
        class="unseen"
        type="file"
        multiple
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          openFiles(Array.from(currentTarget.files ?? [], named));
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

export function Input() {
  const { id, origin, puzzle, seed = 0, text, detect } = draft.value;
  const { head, tail } = shown.value;
  const mine = mineOf(entries.value, puzzle);
  const isAway = mine && mine.id !== id && detect !== "once";
  const isSample = origin === "sample";

  return (
    <section class="intake">
      <div class="row">
        <label for="input" class="heading">
          Puzzle input
        </label>
        <span class={isCopy(draft.value) ? "badge flag" : "badge"}>
          {describe(draft.value, mine?.id === id)}
        </span>
        <span class="grow" />
        {isAway && (
          <button class="link" onClick={() => openEntry(mine)}>
            Back to mine
          </button>
        )}
        {fileResults.value.length > 0 && (
          <button class="link" onClick={() => (dialog.value = "files")}>
            All files
          </button>
        )}
        <Copy compact label="Copy the text" text={text} />
      </div>
      <InputChips />
      <InputBox />
      {tail && text.length > MAX_SHOWN && (
        <p class="dim small">
          Showing {count(head.length)} of {count(text.length)} characters. All are used.
        </p>
      )}
      <div class="row actions">
        <Picker label="Open files" />
        <Picker label="Open a folder" folder />
        <button
          class="link"
          disabled={!puzzle}
          onClick={() => openLink({ puzzle, seed: isSample ? seed + 1 : OPENING_SAMPLE.seed })}
        >
          {isSample ? "Another sample" : "Sample"}
        </button>
        <span class="grow" />
        <button class="link" disabled={!text} onClick={clearBox}>
          Clear
        </button>
      </div>
      <Notices />
    </section>
  );
}
