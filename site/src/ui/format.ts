export const count = (number: number) => number.toLocaleString("en");

/** Browsers blur their clocks to about a tenth of a millisecond. */
export function duration(milliseconds: number) {
  if (milliseconds < 0.1) return "under 0.1 ms";
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

/** The module's messages are clauses, made to follow a file name. */
export const sentence = (clause: string) =>
  clause.replace(/^./, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&.");
