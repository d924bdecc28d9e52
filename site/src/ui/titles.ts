import { type Entry, isCopy, listOf, mineOf } from "../state/inputs/entries.ts";
import { count } from "./format.ts";

/** A copy never passes for the real thing, even when it stands in for it. */
export function kindOf({ origin, name }: Pick<Entry, "origin" | "name">, isMine = false) {
  if (isCopy({ origin })) return "Edited";
  if (isMine) return "Yours";
  return origin === "typed" ? "Typed" : name ? "Opened" : "Pasted";
}

export const extentOf = ({ lines, size }: Entry) =>
  lines > 1 ? `${count(lines)} lines` : `${count(size)} character${size === 1 ? "" : "s"}`;

export interface Titled {
  entry: Entry;
  /** What it is called until the visitor names it. */
  standIn: string;
  title: string;
  isMine: boolean;
}

/** A puzzle's list as it is shown: the real input, then the newest first. */
export function titledList(entries: Entry[], puzzle: string): Titled[] {
  const mine = mineOf(entries, puzzle);
  const seen = new Map<string, number>();
  return listOf(entries, puzzle)
    .map((entry) => {
      const isMine = entry === mine;
      const plain = entry.name ?? kindOf(entry, isMine);
      const number = (seen.get(plain) ?? 0) + 1;
      seen.set(plain, number);
      const standIn = number > 1 ? `${plain} ${number}` : plain;
      return { entry, standIn, title: entry.label ?? standIn, isMine };
    })
    .toReversed()
    .toSorted((a, b) => Number(b.isMine) - Number(a.isMine));
}
