import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOf } from "../state/draft.ts";
import { MAX_SPARE } from "../state/inputs/entries.ts";
import { amend, draft, entries, failedSaves, isPersistent } from "../state/inputs/store.ts";
import { deleteEntry, openEntry } from "../state/navigation.ts";
import { dialog } from "../state/view.ts";
import { Icon } from "./Icon.tsx";
import { extentOf, kindOf, type Titled, titledList } from "./titles.ts";
import { verbatim } from "./verbatim.ts";

const MAX_LABEL = 60;

const dateOf = (time: number) =>
  new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

function Row({ entry, standIn, title, isMine, onDelete }: Titled & { onDelete(): void }) {
  const { id, puzzle, label = "", added, refused, opening } = entry;
  const facts = [kindOf(entry), extentOf(entry), added && dateOf(added), refused && "has a fault"];
  function open() {
    dialog.value = undefined;
    if (id !== draft.value.id) void openEntry(entry);
  }
  return (
    <li class="saved" aria-label={title} aria-current={id === draft.value.id}>
      <div class="row">
        <input
          class="grow"
          aria-label="Name"
          placeholder={standIn}
          maxLength={MAX_LABEL}
          value={label}
          {...verbatim}
          onInput={({ currentTarget }) => amend(id, { label: currentTarget.value || undefined })}
        />
        <button onClick={open}>Open</button>
        <button class="quiet" aria-label="Delete" title="Delete" onClick={onDelete}>
          <Icon name="bin" />
        </button>
      </div>
      <p class="code dim">{opening}</p>
      <div class="row wrap small">
        <span class="dim">{facts.filter(Boolean).join(" · ")}</span>
        {failedSaves.value.includes(id) && <b class="flag">Not saved</b>}
        {puzzle && (
          <label class="row">
            <input
              type="radio"
              name="mine"
              checked={isMine}
              // A click on the one that the page chose confirms it.
              onClick={() => amend(id, { pinned: Date.now() })}
            />
            My real input
          </label>
        )}
      </div>
    </li>
  );
}

function Deleted({ title, onUndo }: { title: string; onUndo(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  // The button that had the focus has gone with its row.
  useLayoutEffect(() => button.current?.focus(), [onUndo]);
  return (
    <p class="note" role="status">
      Deleted “{title}”.{" "}
      <button ref={button} class="link" onClick={onUndo}>
        Undo
      </button>
    </p>
  );
}

export function SavedInputs() {
  const deleted = useSignal<{ title: string; onUndo(): void }>();
  async function remove({ entry, title }: Titled) {
    const restore = await deleteEntry(entry);
    const onUndo = () => {
      restore();
      deleted.value = undefined;
    };
    deleted.value = { title, onUndo };
  }

  const lists = [...new Set([draft.value.puzzle, ""])]
    .map((puzzle) => ({ puzzle, list: titledList(entries.value, puzzle) }))
    .filter(({ list }) => list.length > 0);
  return (
    <>
      {deleted.value && <Deleted {...deleted.value} />}
      {lists.length === 0 && <p>Nothing is saved for this puzzle.</p>}
      {lists.map(({ puzzle, list }) => (
        <section key={puzzle}>
          <h3>{puzzle ? nameOf(puzzle) : "No puzzle yet"}</h3>
          <ul class="stack">
            {list.map((item) => (
              <Row key={item.entry.id} {...item} onDelete={() => remove(item)} />
            ))}
          </ul>
        </section>
      ))}
      <p class="dim small">
        These are kept in this browser only. Inputs that you name, or that look real, stay until you
        delete them. Of the rest, each puzzle keeps the {MAX_SPARE} that you opened last.
        {!isPersistent.value &&
          " The browser has not promised to keep them: it may erase them when it runs short of space, and Safari after seven days without a visit."}
      </p>
    </>
  );
}
