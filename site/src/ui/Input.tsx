import type { Draft } from "../state/draft.ts";
import { fileResults, named, openFiles } from "../state/files.ts";
import { open, openLink, ownInput } from "../state/navigation.ts";
import { draft } from "../state/session.ts";
import { dialog } from "../state/view.ts";
import { Copy } from "./Copy.tsx";
import { count } from "./format.ts";
import { clearBox, InputBox } from "./InputBox.tsx";
import { Notices } from "./Notices.tsx";
import { MAX_SHOWN, shown } from "./shownText.ts";

function describe({ origin, name, seed, text }: Draft) {
  if (!text) return "";
  return {
    own: name ?? "Yours",
    sample: `Sample ${seed}`,
    case: name,
    link: "From a link",
    edited: "Edited",
  }[origin];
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
  const { origin, puzzle, seed = 0, text } = draft.value;
  const { head, tail } = shown.value;
  const saved = ownInput.value;
  const isSample = origin === "sample";

  return (
    <section class="intake">
      <div class="row">
        <label for="input" class="heading">
          Puzzle input
        </label>
        <span class="badge">{describe(draft.value)}</span>
        <span class="grow" />
        {saved && (
          <button class="link" onClick={() => open(saved)}>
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
      {isSample && <p class="invitation">Paste your Advent of Code input over this sample.</p>}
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
