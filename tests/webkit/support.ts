/** At most `count` puzzles, evenly spaced through the catalogue, so that its growth costs no time. */
export function spreadOver(catalogue, count) {
  const taken = Math.min(count, catalogue.length);
  return Array.from(
    { length: taken },
    (_, i) => catalogue[Math.floor((i * catalogue.length) / taken)],
  );
}
