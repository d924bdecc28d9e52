import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Comparison } from "../../../wasm/puzzlescope.mjs";
import { unlessEnded } from "../engine/engine.ts";
import { goToRow, ownOrder, selectPlace, step, type Story } from "../state/story.ts";
import { Copy } from "../ui/Copy.tsx";
import { showPicture } from "../ui/dock.ts";
import { verbatim } from "../ui/verbatim.ts";
import { currentStory, discreet, NO_STORY, showFinding } from "./findings.ts";
import { theirs } from "./theirs.ts";

const GRID = "grid";
const PLAYBACK_PAUSE_MS = 200;

/** `GRID`, or "TABLE COLUMN". It outlasts the panel, so that a look at the working loses nothing. */
const subject = signal("");

function GridCopy({ open }: { open: Story }) {
  const text = useSignal<string>();
  useEffect(() => {
    text.value = undefined;
    const timer = setTimeout(async () => {
      text.value = await unlessEnded(open.core.gridText(step.value));
    }, PLAYBACK_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [open, step.value]);
  return <Copy label="Copy our grid" text={text.value && discreet(text.value)} />;
}

function Comparer({ open }: { open: Story }) {
  const { tables, hasGrid } = open.outline;
  const result = useSignal<Comparison>();
  const choices = tables.map(({ columns }, table) =>
    columns.map(({ name }, index) => ({ name, value: `${table} ${index}` })),
  );
  const values = choices.flat().map(({ value }) => value);
  if (hasGrid) values.push(GRID);
  // A program prints numbers rather than our words, and a row's result comes last.
  const likeliest = tables[0]?.columns.findLastIndex(({ numeric }) => numeric) ?? -1;
  const chosen = values.includes(subject.value)
    ? subject.value
    : (choices[0]?.at(likeliest)?.value ?? values[0]);
  const isGrid = chosen === GRID;
  const [table = 0, column = 0] = chosen?.split(" ").map(Number) ?? [];
  useEffect(() => void (result.value = undefined), [open, chosen, theirs.value]);

  async function compare() {
    const found = await unlessEnded(
      isGrid
        ? open.core.compareGrid(step.value, theirs.value)
        : open.core.compareColumn(table, column, theirs.value),
    );
    result.value = found;
    if (found && found.row >= 0 && !isGrid) await goToRow(open, ownOrder(table), found.row);
    else selectPlace(found?.x, found?.y);
  }

  const found = result.value;
  if (!chosen) return <p class="dim">There is nothing here to compare with.</p>;
  return (
    <>
      <label class="field">
        Compare my output with
        <select
          value={chosen}
          onChange={({ currentTarget }) => (subject.value = currentTarget.value)}
        >
          {tables.map(({ title }, index) => (
            <optgroup key={index} label={discreet(title)}>
              {choices[index]?.map(({ name, value }) => (
                <option key={value} value={value}>
                  {discreet(`${title}: ${name}`)}
                </option>
              ))}
            </optgroup>
          ))}
          {hasGrid && <option value={GRID}>The grid, at the step in the picture</option>}
        </select>
      </label>
      <textarea
        class="code theirs"
        aria-label="Your output"
        placeholder={
          isGrid
            ? "Paste your grid, one row a line"
            : `Paste your values, one a line, in ${tables[table]?.ordered ? "the table's" : "any"} order`
        }
        wrap="off"
        {...verbatim}
        value={theirs.value}
        onInput={({ currentTarget }) => (theirs.value = currentTarget.value)}
      />
      <div class="row wrap">
        <button class="primary" onClick={compare}>
          Find the first difference
        </button>
        {isGrid && <GridCopy open={open} />}
      </div>
      <div aria-live="polite">
        {found && (
          <p class={`note ${found.kind === "same" ? "" : "bad"}`}>
            {discreet(found.message)}{" "}
            {(isGrid ? !Number.isNaN(found.x) : found.row >= 0) && (
              <button
                class="link"
                onClick={() =>
                  isGrid ? showPicture() : showFinding(open, found.message, table, found.row)
                }
              >
                Show me where
              </button>
            )}
          </p>
        )}
      </div>
    </>
  );
}

export function Compare() {
  const open = currentStory.value;
  return open ? <Comparer open={open} /> : <p class="dim">{NO_STORY}</p>;
}
