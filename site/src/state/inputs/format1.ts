// Release 0.1.0 kept two drafts a puzzle: "own/YEAR-DAY", the visitor's last text that solved, and
// "last/YEAR-DAY", whatever was last on screen. "puzzle" named the puzzle that was open.
import type { Draft } from "../draft.ts";
import { type Change, type Entry, isVisitors, measure } from "./entries.ts";
import { borrowedId } from "./tab.ts";

export const isFormat1Key = (key: IDBValidKey) => /^(own\/|last\/|puzzle$)/.test(String(key));

/** It kept no times, so these stand in for their order. */
const OPENED = { inPassing: 0, own: 1, last: 2, lastOfAll: 3 };

/** Ids come from the texts, so that migrating twice, or in two tabs, makes nothing twice. */
export function migrate(records: Record<string, unknown>): Change[] {
  const changes = Object.entries(records).flatMap(([key, record]) => {
    const old = (record as { draft?: Draft } | undefined)?.draft;
    if (!old?.text) return [];
    const { text, detect, ...rest } = old;
    const measures = measure(text);
    const isOwn = key.startsWith("own/");
    const isLastOfAll = key === `last/${records.puzzle}`;
    // A typed text was saved under each puzzle that it passed through, so it is detected anew.
    const isTyped = detect === "always";
    const id = isVisitors(old)
      ? `${isTyped ? "typed" : `${old.origin}-${old.puzzle}`}-${measures.digest}`
      : borrowedId(old.puzzle);
    const facts: Entry = {
      ...rest,
      ...measures,
      id,
      origin: isTyped ? "typed" : old.origin,
      waiting: Boolean(detect),
      // Had it solved, it would be under "own/" too, which comes first.
      ...(old.origin === "own" && !detect && { refused: !isOwn }),
      added: 0,
      opened: OPENED[isOwn ? "own" : isLastOfAll ? "lastOfAll" : isTyped ? "inPassing" : "last"],
    };
    return [{ id, facts, text }];
  });

  const byId = new Map<string, (typeof changes)[number]>();
  for (const next of changes.toSorted((a, b) => a.facts.opened - b.facts.opened)) {
    const refused = byId.get(next.id)?.facts.refused ?? next.facts.refused;
    byId.set(next.id, { ...next, facts: { ...next.facts, refused } });
  }
  return [...byId.values()];
}
