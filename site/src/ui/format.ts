export const count = (number: number) => number.toLocaleString("en");

/** Browsers blur their clocks to about a tenth of a millisecond. */
export function duration(milliseconds: number) {
  if (milliseconds < 0.1) return "under 0.1 ms";
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}
