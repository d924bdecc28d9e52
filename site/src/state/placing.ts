import type { Core } from "../engine/engine.ts";
import { type Draft, idOf } from "./draft.ts";

/** The puzzles to offer for a text that its own puzzle refuses. */
export async function alternatives(core: Core, refused: Draft) {
  const { candidates, nearest } = await core.detect(refused.text, "");
  return (nearest ? [nearest] : candidates).map(idOf).filter((id) => id !== refused.puzzle);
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
export async function place(core: Core, given: Draft, { puzzle: home, used }: Home) {
  const { candidates, sure, nearest, message } = await core.detect(given.text, given.name ?? "");
  const ids = candidates.map(idOf);
  const [best] = ids;
  const pasted = given.detect === "once";
  // One word after another is as likely the next puzzle's input as a second try at this one.
  const mayMoveOn = sure || (used && !/\s/.test(given.text.trim()));

  let puzzle = given.puzzle;
  if (ids.includes(home) && !(mayMoveOn && pasted)) puzzle = home;
  else if (best && sure) puzzle = best;
  else if (best && pasted) puzzle = "";

  const placed: Draft = {
    ...given,
    puzzle,
    settings: puzzle === given.puzzle ? given.settings : {},
    detect: pasted && puzzle ? undefined : given.detect,
  };
  // With no puzzle open, there is no parser to say what is wrong with the text.
  if (!puzzle && !best) return { placed, others: nearest ? [idOf(nearest)] : [], message };
  const others = ids.filter((id) => id !== puzzle && (!sure || id === best || id === home));
  return { placed, others };
}
