import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TablePage, TableQuery } from "../../../wasm/puzzlescope.mjs";
import { unlessEnded } from "../engine/engine.ts";
import { hideSecrets } from "../state/session.ts";
import { goToRow, selectedRow, type Story } from "../state/story.ts";
import { dockPicture } from "../ui/dock.ts";
import { discreet } from "./findings.ts";
import { cellsOf } from "./tableFile.ts";

/** As in tools.css. */
const ROW_HEIGHT = 26;
/** Browsers cap an element's height, so past this the scroll bar stands for more rows a pixel. */
const MAX_TRAVEL = 8_000_000;
const LINK_FIELDS = 4;

interface TableProps {
  open: Story;
  query: TableQuery;
  onSort(column: number): void;
}

/** Holds only the rows in view. The table sticks in place while a spacer below it scrolls. */
export function Table({ open, query, onSort }: TableProps) {
  const { columns, title } = open.outline.tables[query.table]!;
  const scroller = useRef<HTMLDivElement>(null);
  const height = useSignal(0);
  const scrolled = useSignal(0);
  const page = useSignal<TablePage & { first: number; query: TableQuery }>();
  /** Columns only ever widen, so that they hold still while scrolling. */
  const widths = useRef<number[]>([]).current;

  const total = page.value?.total ?? 0;
  const fitting = Math.max(1, Math.floor(height.value / ROW_HEIGHT) - 1);
  const beyond = Math.max(0, total - fitting);
  const pitch = Math.min(ROW_HEIGHT, MAX_TRAVEL / beyond);
  const first = Math.max(0, Math.min(beyond, Math.round(scrolled.value / pitch)));

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => (height.value = scroller.current!.clientHeight));
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => scroller.current?.scrollTo({ top: 0 }), [query]);

  useLayoutEffect(() => {
    void unlessEnded(open.core.tablePage(query, first, fitting + 1)).then((fetched) => {
      if (fetched) page.value = { ...fetched, first, query };
    });
  }, [open, query, first, fitting]);

  const selected = selectedRow.value;
  const positionOfSelected = async () =>
    (selected && (await unlessEnded(open.core.rowPosition(query, selected.index)))) ?? -1;

  useEffect(() => {
    void positionOfSelected().then((position) => {
      if (position < 0 || (position >= first && position < first + fitting)) return;
      scroller.current?.scrollTo({ top: (position - Math.floor(fitting / 2)) * pitch });
    });
  }, [selected, page.value?.query, fitting]);

  async function moveSelection(event: KeyboardEvent) {
    const by = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -fitting,
      PageDown: fitting,
      Home: -total,
      End: total,
    }[event.key];
    if (!by) return;
    event.preventDefault();
    const from = await positionOfSelected();
    const position = Math.max(0, Math.min(total - 1, (from < 0 ? first - 1 : from) + by));
    await goToRow(open, query, position);
  }

  const rows = cellsOf(page.value?.text ?? "", columns);
  for (const cells of rows) {
    cells.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  const align = (column: number) => (columns[column]?.numeric ? "numeric" : undefined);
  const direction = query.descending ? "descending" : "ascending";

  return (
    <div
      ref={scroller}
      class="scroller virtual"
      role="group"
      aria-label="Rows"
      tabIndex={0}
      onScroll={({ currentTarget }) => (scrolled.value = currentTarget.scrollTop)}
      onKeyDown={moveSelection}
    >
      <div class="window" style={{ height: `${height.value}px` }}>
        <table aria-label={discreet(title)} aria-rowcount={hideSecrets.value ? -1 : total + 1}>
          <thead>
            <tr aria-rowindex={1}>
              {columns.map(({ name, secret }, column) => (
                <th
                  key={column}
                  class={align(column)}
                  aria-sort={column === query.sortColumn ? direction : undefined}
                >
                  <button
                    style={{ minWidth: `${widths[column] ?? 0}ch` }}
                    disabled={secret && hideSecrets.value}
                    onClick={() => onSort(column)}
                  >
                    {discreet(name)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, offset) => {
              const { links, first: top, query: shownQuery } = page.value!;
              return (
                <tr
                  key={offset}
                  aria-rowindex={top + offset + 2}
                  aria-current={links[offset * LINK_FIELDS] === selected?.index}
                  onClick={({ currentTarget }) => {
                    dockPicture(currentTarget);
                    void goToRow(open, shownQuery, top + offset);
                  }}
                >
                  {cells.map((cell, column) => (
                    <td key={column} class={align(column)}>
                      {cell}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
        {page.value?.total === 0 && (
          <p class="dim">{query.filter ? "No row matches." : "No rows."}</p>
        )}
      </div>
      <div style={{ height: `${beyond * pitch}px` }} />
    </div>
  );
}
