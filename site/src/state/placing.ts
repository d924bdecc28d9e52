// Every use of detection: which puzzle a text is for, and whether it is like a real input.
import type { Solution } from "../../../wasm/puzzlescope.mjs";
import type { Core } from "../engine/engine.ts";
import { type Draft, formatSettings, idOf, nameOf, problemOf } from "./draft.ts";
import { type Evidence, measure } from "./inputs/entries.ts";

/** Real inputs are within this factor of a sample's size, and few examples are. */
const SIZE_TOLERANCE = 3;

export async function detect(core: Core, text: string, fileName = "") {
  const { candidates, sure, nearest, message } = await core.detect(text, fileName);
  return { ids: candidates.map(idOf), sure, nearest: nearest ? [idOf(nearest)] : [], message };
}

/** The puzzles to offer for a text that its own puzzle refuses. */
export async function alternatives(core: Core, refused: Draft) {
  const { ids, nearest } = await detect(core, refused.text);
  return (nearest.length > 0 ? nearest : ids).filter((id) => id !== refused.puzzle);
}

/** What was on screen when a text was begun. */
export interface Home {
  puzzle: string;
  /** It held the visitor's own text, so they may be done with that puzzle. */
  used: boolean;
}

/**
 * Settles a new text's puzzle, or gives "" when the visitor must be asked, with the others it
 * may be.
 */
export async function findPuzzle(core: Core, given: Draft, { puzzle: home, used }: Home) {
  const { ids, sure, nearest, message } = await detect(core, given.text, given.name);
  const [best] = ids;
  const pasted = given.detect === "once";
  // One word after another is as likely the next puzzle's input as a second try at this one.
  const mayMoveOn = sure || (used && !/\s/.test(given.text.trim()));

  let puzzle = given.puzzle;
  if (ids.includes(home) && !(mayMoveOn && pasted)) puzzle = home;
  else if (best && sure) puzzle = best;
  else if (best && pasted) puzzle = "";
  // The open puzzle may point at a typo, but some would give answers for any text at all.
  else if (pasted && puzzle && !(await core.solve(problemOf(given))).error) puzzle = "";

  const placed: Draft = {
    ...given,
    puzzle,
    settings: puzzle === given.puzzle ? given.settings : {},
    detect: pasted && puzzle ? undefined : given.detect,
  };
  if (puzzle || best) {
    const others = ids.filter((id) => id !== puzzle && (!sure || id === best || id === home));
    return { placed, others };
  }
  if (!given.puzzle) return { placed, others: nearest, message };
  return {
    placed,
    others: [...new Set([...nearest, given.puzzle])],
    message: `This does not look like an input for ${nameOf(given.puzzle)}, or any other puzzle`,
  };
}

/** What solving a text has shown about whether it is the visitor's real input. */
export async function weigh(core: Core, input: Draft, { error }: Solution): Promise<Evidence> {
  // A setting may be what was refused.
  if (error) return formatSettings(input.settings) ? {} : { refused: true };
  const { year, day } = problemOf(input);
  const ratio = measure(input.text).size / measure(await core.sample(year, day, 1, 1)).size;
  return { refused: false, shaped: ratio < SIZE_TOLERANCE && ratio > 1 / SIZE_TOLERANCE };
}
