// Legal inputs in the shapes that hurt simple solvers most, about 100 times the usual size.

import type { Input } from "./inputs.ts";

const SIDE = 1401;
const PUSH = 100_000;

const grid = (cell: (x: number, y: number) => string) =>
  Array.from(
    { length: SIDE },
    (_, y) => Array.from({ length: SIDE }, (__, x) => cell(x, y)).join("") + "\n",
  ).join("");

/** Whether a cell is on a one-wide track that winds from the top left to the middle. */
function onSpiral(x: number, y: number): boolean {
  const ring = Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
  const isGate = x === ring && y === ring + 1;
  return (ring % 2 === 0) !== isGate;
}

const maze = (end: number, isOpen: (x: number, y: number) => boolean) =>
  grid((x, y) => {
    if (x === y && (x === 0 || x === end)) return x === 0 ? "S" : "E";
    return isOpen(x, y) ? "." : "#";
  });

const SHAPES: Record<string, Record<string, () => string>> = {
  "2015/22": { "500 hit points": () => "Hit Points: 500\nDamage: 2\n" },
  "2024/12": {
    "one region": () => grid(() => "A"),
    spiral: () => grid((x, y) => (onSpiral(x, y) ? "A" : "B")),
  },
  "2024/15": {
    "long push": () => `@${"O".repeat(PUSH)}${".".repeat(PUSH)}\n\n${">".repeat(PUSH)}\n`,
  },
  "2024/16": {
    "open room": () => maze(SIDE - 1, () => true),
    spiral: () => maze((SIDE - 1) / 2, onSpiral),
  },
};

export const hostileInputs = (puzzleName: string): Input[] =>
  Object.entries(SHAPES[puzzleName] ?? {}).map(([name, make]) => ({
    name,
    bytes: new TextEncoder().encode(make()),
  }));
