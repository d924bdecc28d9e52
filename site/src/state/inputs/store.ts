// Holds this tab's inputs, and keeps the disk and the other tabs in step with them.
import { computed, signal } from "@preact/signals";
import * as disk from "./disk.ts";
import { type Change, type Entry, isVisitors } from "./entries.ts";
import { migrate } from "./format1.ts";
import { change, draftOf, entriesOf, type Now, synced, type Tab } from "./tab.ts";

const tab = signal<Tab>({
  draft: { puzzle: OPENING_SAMPLE.puzzle, text: "", settings: {}, origin: "sample" },
  stored: [],
  unsaved: [],
});

export const draft = computed(() => tab.value.draft);
/** Every puzzle's, without their texts. */
export const entries = computed(() => entriesOf(tab.value));
/** The entries whose last change the disk has refused. */
export const failedSaves = signal<string[]>([]);
/** Whether the browser has promised not to erase them of its own accord. */
export const isPersistent = signal(false);

/** Absent in an embedded page, which neither reads nor writes. */
let otherTabs: BroadcastChannel | undefined;
// oxlint-disable-next-line require-post-message-target-origin -- channels have no origin
const tellOtherTabs = () => otherTabs?.postMessage("changed");

/** One job at a time, so that an older view of the disk never lands on a newer one. */
let queue: Promise<void> = Promise.resolve();
const inTurn = (job: () => Promise<void>) => (queue = queue.then(job).catch(() => {}));

let format1Keys: string[] = [];
let isSaveQueued = false;
let hasAskedToPersist = false;

async function askToPersist() {
  if (hasAskedToPersist || !entries.value.some(isVisitors)) return;
  hasAskedToPersist = true;
  // It is missing without HTTPS.
  isPersistent.value = await navigator.storage?.persist();
}

/** Each change is a transaction of its own, so that one huge text does not hold up the rest. */
async function saveAll() {
  isSaveQueued = false;
  const failed: string[] = [];
  const hasFailed = ({ id }: Change) => Number(failedSaves.value.includes(id));
  for (const next of tab.value.unsaved.toSorted((a, b) => hasFailed(a) - hasFailed(b))) {
    const stored = await disk.write(next).catch(() => void failed.push(next.id));
    if (stored) tab.value = synced(tab.value, stored, next);
  }
  failedSaves.value = failed;
  tellOtherTabs();
  askToPersist().catch(() => {});
  if (failed.length === 0 && format1Keys.length > 0) await disk.erase(format1Keys.splice(0));
}

/** Also tries again whatever failed before. */
export function save() {
  if (!otherTabs || isSaveQueued) return;
  isSaveQueued = true;
  void inTurn(saveAll);
}

let lastTime = 0;

/** The one way to change the inputs. */
export function act(transition: (before: Tab, now: Now) => Tab) {
  lastTime = Math.max(Date.now(), lastTime + 1);
  const id = `${lastTime.toString(36)}-${Math.random().toString(36).slice(2)}`;
  const before = tab.peek();
  tab.value = transition(before, { time: lastTime, id });
  if (tab.peek().unsaved !== before.unsaved) save();
}

export const amend = (id: string, facts: Partial<Entry>) =>
  act((before) => change(before, { id, facts }));

/** An entry with its text, unless that has gone. */
export async function load(entry: Entry | undefined) {
  if (!entry) return undefined;
  const text =
    tab.value.unsaved.find(({ id }) => id === entry.id)?.text ??
    (await disk.readText(entry.id).catch(() => undefined));
  return text === undefined ? undefined : draftOf(entry, text);
}

const refresh = () =>
  inTurn(async () => {
    const stored = await disk.readEntries();
    tab.value = synced(tab.value, stored);
  });

/** Resolves once the saved entries are known. */
export function startStore() {
  otherTabs = new BroadcastChannel("puzzlescope");
  otherTabs.addEventListener("message", refresh);
  // A tab that was frozen in the background has missed the messages.
  document.addEventListener("visibilitychange", refresh);
  void refresh();
  return inTurn(async () => {
    const records = await disk.readFormat1();
    format1Keys = Object.keys(records);
    act((before) => migrate(records).reduce(change, before));
  });
}

/** Gives false if the disk would not be cleared. */
export async function forgetInputs() {
  let isErased = false;
  await inTurn(async () => {
    tab.value = { ...tab.value, stored: [], unsaved: [], writing: undefined };
    failedSaves.value = [];
    await disk.eraseAll();
    isErased = true;
    tellOtherTabs();
  });
  return isErased;
}
