import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { unlessEnded } from "../engine/engine.ts";
import { draft } from "../state/inputs/store.ts";
import { hideSecrets, inputId, report } from "../state/session.ts";
import {
  ownOrder,
  selectedRow,
  shownTable,
  type Story,
  story,
  storyIsFor,
} from "../state/story.ts";
import { count } from "../ui/format.ts";
import { verbatim } from "../ui/verbatim.ts";
import { currentStory, discreet, finding, NO_STORY } from "./findings.ts";
import { Table } from "./Table.tsx";
import { saveTable } from "./tableFile.ts";

function Explorer({ open, table }: { open: Story; table: number }) {
  const info = open.outline.tables[table]!;
  const order = useSignal(ownOrder(table));
  const hide = hideSecrets.value;
  const query = useMemo(() => {
    const sortsBySecret = hide && info.columns[order.value.sortColumn]?.secret;
    return sortsBySecret ? { ...order.value, sortColumn: -1, descending: false } : order.value;
  }, [order.value, hide]);
  const refine = (change: Partial<typeof query>) => (order.value = { ...order.value, ...change });

  /** Ascending, then descending, then the table's own order. */
  function sortBy(column: number) {
    const again = column === query.sortColumn;
    refine({
      sortColumn: again && query.descending ? -1 : column,
      descending: again && !query.descending,
    });
  }

  // A row picked in the picture must show, whatever the filter.
  useLayoutEffect(() => {
    const row = selectedRow.value;
    if (!row || !query.filter) return;
    void unlessEnded(open.core.rowPosition(query, row.index)).then(
      (position) => position === -1 && refine({ filter: "" }),
    );
  }, [selectedRow.value]);

  return (
    <>
      <div class="row">
        <select
          class="grow"
          aria-label="Table"
          value={table}
          onChange={({ currentTarget }) => {
            selectedRow.value = undefined;
            shownTable.value = +currentTarget.value;
          }}
        >
          {open.outline.tables.map(({ title, rows }, index) => (
            <option key={index} value={index}>
              {discreet(title)}
              {!hide && ` (${count(rows)})`}
            </option>
          ))}
        </select>
        <input
          class="filter"
          type="search"
          aria-label="Filter rows"
          placeholder="Filter"
          {...verbatim}
          value={query.filter}
          onInput={({ currentTarget }) => refine({ filter: currentTarget.value })}
        />
        {(["csv", "json"] as const).map((format) => (
          <button
            key={format}
            title="Download these rows"
            onClick={() => saveTable(open, query, format)}
          >
            {format.toUpperCase()}
          </button>
        ))}
      </div>
      <Table open={open} query={query} onSort={sortBy} />
    </>
  );
}

export function Working() {
  const { phase } = report.value;
  const busy = phase === "solving" || phase === "drawing";
  // An edit keeps its table, with its order and filter, while it is being solved.
  const open = busy && storyIsFor(inputId.value, draft.value) ? story.value : currentStory.value;
  if (!open) return <p class="dim">{busy ? "Working…" : NO_STORY}</p>;
  const table = shownTable.value;
  return (
    <>
      {finding.value ? (
        <p class="note flagged" role="status">
          {discreet(finding.value)}{" "}
          <button class="link" onClick={() => (finding.value = "")}>
            Show the method
          </button>
        </p>
      ) : (
        <p>{discreet(open.outline.method)}</p>
      )}
      {open.outline.tables[table] && (
        <Explorer key={`${open.continuity} ${table}`} open={open} table={table} />
      )}
    </>
  );
}
