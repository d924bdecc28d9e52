// The inputs in IndexedDB. Every call rejects when storage is full or blocked.
import { clear, createStore, delMany, get, getMany, keys, promisifyRequest } from "idb-keyval";
import { apply, type Change, type Entry } from "./entries.ts";
import { isFormat1Key } from "./format1.ts";

const store = createStore("puzzlescope", "drafts");

const ENTRIES = "2/entries";
const textKey = (id: string) => `2/text/${id}`;

export const readEntries = async () => (await get<Entry[]>(ENTRIES, store)) ?? [];

export const readText = async (id: string) => get<string>(textKey(id), store);

/** Applies a change to what is there now, in one transaction, which tabs take in turn. */
export const write = async (change: Change) =>
  store("readwrite", async (records) => {
    const before = (await promisifyRequest<Entry[] | undefined>(records.get(ENTRIES))) ?? [];
    const after = apply(before, change);
    if (change.text !== undefined) records.put(change.text, textKey(change.id));
    records.put(after, ENTRIES);
    const kept = new Set(after.map(({ id }) => id));
    for (const { id } of [...before, change]) if (!kept.has(id)) records.delete(textKey(id));
    await promisifyRequest(records.transaction);
    return after;
  });

export async function readFormat1(): Promise<Record<string, unknown>> {
  const names = (await keys(store)).filter(isFormat1Key);
  const values = await getMany(names, store);
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

export const erase = (names: string[]) => delMany(names, store);

export const eraseAll = () => clear(store);
