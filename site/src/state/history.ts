// What Back, Forward and a reload return to. `history.state` goes to disk and outlives "Forget
// everything", so it names the visitor's input and never holds it.
import type { Draft } from "./draft.ts";

export type Mark = { id: string } | Draft;

/** A sample's text can be long, and is made again from its seed. */
export const markOf = (draft: Draft): Mark =>
  draft.id ? { id: draft.id } : draft.origin === "sample" ? { ...draft, text: "" } : draft;

export const readMark = (): Mark | undefined => history.state?.mark;

let isNewVisit = false;

/** The next mark gets a history entry of its own. */
export const beginVisit = () => void (isNewVisit = true);

export function writeMark(mark?: Mark, fragment = "") {
  const isSame = fragment === location.hash && JSON.stringify(mark) === JSON.stringify(readMark());
  if (isSame && !isNewVisit) return;
  const how = isNewVisit ? "pushState" : "replaceState";
  isNewVisit = false;
  try {
    history[how]({ mark }, "", location.pathname + location.search + fragment);
  } catch {
    // Browsers refuse a huge state, and Safari a hundred in a few seconds. Only Back suffers.
  }
}
