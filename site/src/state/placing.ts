import { catalogue, type Core } from "../engine/engine.ts";
import { type Draft, idOf, problemOf } from "./draft.ts";

/** The puzzle that a text fits no better than the present one, but reads further as. */
async function nearMiss(core: Core, given: Draft, message: string) {
  const named = catalogue.value.puzzles.find(({ year, day }) =>
    message.includes(`${year} day ${day} `),
  );
  if (!named) return undefined;
  if (!given.puzzle) return idOf(named);
  const faultAs = async (puzzle: string) =>
    (await core.solve(problemOf({ ...given, puzzle }))).error;
  const [here, there] = [await faultAs(given.puzzle), await faultAs(idOf(named))];
  const further = here && there && (there.line - here.line || there.column - here.column) > 0;
  return further ? idOf(named) : undefined;
}

/**
 * Settles a new text's puzzle, or gives "" when the visitor must be asked, with the others it
 * may be. `home` is the puzzle that was open when the text was begun.
 */
export async function place(core: Core, given: Draft, home: string) {
  const { candidates, sure, message } = await core.detect(given.text, given.name ?? "");
  const ids = candidates.map(idOf);
  const [best] = ids;
  const pasted = given.detect === "once";

  let puzzle = given.puzzle;
  if (!best) puzzle = (pasted && (await nearMiss(core, given, message))) || puzzle;
  else if (ids.includes(home) && !(sure && pasted)) puzzle = home;
  else if (sure) puzzle = best;
  else if (pasted) puzzle = "";

  const placed: Draft = {
    ...given,
    puzzle,
    settings: puzzle === given.puzzle ? given.settings : {},
    detect: pasted && puzzle ? undefined : given.detect,
  };
  const others = ids.filter((id) => id !== puzzle && (!sure || id === best || id === home));
  return { placed, others };
}
