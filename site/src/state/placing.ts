import type { Core } from "../engine/engine.ts";
import { type Draft, idOf } from "./draft.ts";

/** The puzzles to offer for a text that its own puzzle refuses. */
export async function alternatives(core: Core, refused: Draft) {
  const { candidates, nearest } = await core.detect(refused.text, "");
  return (nearest ? [nearest] : candidates).map(idOf).filter((id) => id !== refused.puzzle);
}

/**
 * Settles a new text's puzzle, or gives "" when the visitor must be asked, with the others it
 * may be. `home` is the puzzle that was open when the text was begun.
 */
export async function place(core: Core, given: Draft, home: string) {
  const { candidates, sure } = await core.detect(given.text, given.name ?? "");
  const ids = candidates.map(idOf);
  const [best] = ids;
  const pasted = given.detect === "once";

  let puzzle = given.puzzle;
  if (ids.includes(home) && !(sure && pasted)) puzzle = home;
  else if (best && sure) puzzle = best;
  else if (best && pasted) puzzle = "";

  const placed: Draft = {
    ...given,
    puzzle,
    settings: puzzle === given.puzzle ? given.settings : {},
    detect: pasted && puzzle ? undefined : given.detect,
  };
  const others = ids.filter((id) => id !== puzzle && (!sure || id === best || id === home));
  return { placed, others };
}
