import { clear, createStore, get, setMany } from "idb-keyval";
import { type Draft } from "./draft.ts";

const VERSION = 1;
const store = createStore("puzzlescope", "drafts");

/** "last" is whatever was on screen for a puzzle; "own" the visitor's last valid input for it. */
type Shelf = "last" | "own";

/** Storage may be full or blocked. The page then works as on a first visit. */
async function attempt<T>(use: () => Promise<T>) {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

export async function recall(shelf: Shelf, puzzle: string): Promise<Draft | undefined> {
  const record = await attempt(() => get(`${shelf}/${puzzle}`, store));
  return record?.version === VERSION ? record.draft : undefined;
}

export const recallPuzzle = () => attempt(() => get<string>("puzzle", store));

export const remember = (shelf: Shelf, draft: Draft) =>
  attempt(() =>
    setMany(
      [
        [`${shelf}/${draft.puzzle}`, { version: VERSION, draft }],
        ["puzzle", draft.puzzle],
      ],
      store,
    ),
  );

export const forgetDrafts = () => attempt(() => clear(store));
