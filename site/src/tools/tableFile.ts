import type { Column, TableQuery } from "../../../wasm/puzzlescope.mjs";
import { unlessEnded } from "../engine/engine.ts";
import type { Story } from "../state/story.ts";
import { discreet } from "./findings.ts";

const ROWS_A_FETCH = 20_000;
/** Safari reads a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

/** A page's cells, less whatever spoiler-free mode hides. */
export const cellsOf = (text: string, columns: Column[]) =>
  text
    .split("\n")
    .slice(0, -1)
    .map((row) =>
      row
        .split("\t")
        .map((cell, index) =>
          discreet(cell && columns[index]?.secret ? `\u0001${cell}\u0002` : cell),
        ),
    );

/**
 * Words and short numbers are safe in a spreadsheet. It would run other cells as formulas, or
 * turn them into dates and rounded numbers, so those get the apostrophe that means "text".
 */
function csvCell(cell: string) {
  const isSafe = /^$|^\p{L}|^-?(0|[1-9]\d{0,14})(\.\d+)?$/u.test(cell);
  return `"${isSafe ? "" : "'"}${cell.replaceAll('"', '""')}"`;
}

const csvLine = (cells: string[]) => `${cells.map(csvCell).join()}\r\n`;

export async function saveTable(open: Story, query: TableQuery, format: "csv" | "json") {
  const { columns, title } = open.outline.tables[query.table]!;
  const names = columns.map(({ name }) => discreet(name));
  const isCsv = format === "csv";
  const parts = [
    isCsv
      ? `\uFEFF${csvLine(names)}`
      : `{"title":${JSON.stringify(discreet(title))},"columns":${JSON.stringify(names)},"rows":[`,
  ];
  for (let offset = 0, total = 1; offset < total; offset += ROWS_A_FETCH) {
    const page = await unlessEnded(open.core.tablePage(query, offset, ROWS_A_FETCH));
    if (!page) return;
    total = page.total;
    const rows = cellsOf(page.text, columns);
    parts.push(
      isCsv ? rows.map(csvLine).join("") : (offset ? "," : "") + JSON.stringify(rows).slice(1, -1),
    );
  }
  if (!isCsv) parts.push("]}\n");

  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts));
  link.download = `${open.draft.puzzle}-${discreet(title).toLowerCase().replaceAll(/\W+/g, "-")}.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
