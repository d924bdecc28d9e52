// Markdown tables, printed a row at a time so that a long run shows its results as they come.

const COLUMN_WIDTH = 9;

/** Three significant digits, or every digit before the point. */
export function figure(value: number | undefined): string {
  if (value === undefined || !Number.isFinite(value)) return "-";
  return value >= 99.95 ? value.toFixed(0) : value.toPrecision(3);
}

export type PrintRow = (label: string, cells: string[], notes?: string[]) => void;

export function startTable(title: string, columns: string[]): PrintRow {
  const widths = columns.map((column) => Math.max(column.length, COLUMN_WIDTH));
  const printRow: PrintRow = (label, cells, notes = []) => {
    const padded = widths.map((width, index) => (cells[index] ?? "-").padStart(width));
    const remarks = notes.join("; ").replaceAll("|", "\\|").replaceAll("\n", " ");
    console.log(`| ${[label.padEnd(COLUMN_WIDTH), ...padded, remarks].join(" | ")} |`);
  };
  console.log(`${title}\n`);
  printRow("Puzzle", columns, ["Notes"]);
  const rules = widths.map((width) => ":".padStart(width, "-"));
  printRow("-".repeat(COLUMN_WIDTH), rules, ["-----"]);
  return printRow;
}
