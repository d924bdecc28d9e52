// The model of saved inputs, with no browser: tabs, a disk that can fail, and reloads.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  apply,
  latestOf,
  listOf,
  MAX_SPARE,
  measure,
  mineOf,
} from "../../site/src/state/inputs/entries.ts";
import { migrate } from "../../site/src/state/inputs/format1.ts";
import * as model from "../../site/src/state/inputs/tab.ts";
import format1 from "./fixtures/format-1.json" with { type: "json" };

const PUZZLES = ["2024-1", "2024-2", "2015-3"];
const [HOME] = PUZZLES;
const sample = (puzzle) => ({ puzzle, text: "a sample", settings: {}, origin: "sample", seed: 1 });

class Disk {
  entries = [];
  texts = new Map();
  clock = 10;

  write(change) {
    this.entries = apply(this.entries, change);
    if (change.text !== undefined) this.texts.set(change.id, change.text);
  }

  has = (text) => this.entries.some(({ id }) => this.texts.get(id) === text);
}

/** Drives one tab's transitions as the page does. */
class Visitor {
  constructor(disk) {
    this.disk = disk;
    this.reload();
  }

  get entries() {
    return model.entriesOf(this.tab);
  }

  get draft() {
    return this.tab.draft;
  }

  textOf = ({ id }) =>
    this.tab.unsaved.find((change) => change.id === id)?.text ?? this.disk.texts.get(id);
  has = (text) => this.entries.some((entry) => this.textOf(entry) === text);
  load = (entry) => model.draftOf(entry, this.textOf(entry));
  mine = (puzzle = HOME) => this.textOf(mineOf(this.entries, puzzle) ?? {});

  act(name, ...parameters) {
    const time = ++this.disk.clock;
    this.tab = Reflect.get(model, name)(this.tab, { time, id: `id${time}` }, ...parameters);
  }

  amend(id, facts) {
    this.tab = model.change(this.tab, { id, facts });
  }

  begin(text, origin, detect) {
    this.act("show", { puzzle: this.draft.puzzle, text, settings: {}, origin, detect });
  }

  place(puzzle) {
    const { detect } = this.draft;
    this.act("place", {
      ...this.draft,
      puzzle,
      detect: detect === "once" && puzzle ? undefined : detect,
    });
  }

  paste(text, evidence = { refused: false }, puzzle = HOME) {
    this.begin(text, "own", "once");
    this.place(puzzle);
    this.amend(this.draft.id, evidence);
  }

  save(changes = this.tab.unsaved) {
    for (const change of changes) {
      this.disk.write(change);
      this.tab = model.synced(this.tab, this.disk.entries, change);
    }
  }

  reload() {
    this.tab = { draft: sample(HOME), stored: this.disk.entries, unsaved: [] };
    const latest = latestOf(this.entries);
    if (latest) this.tab = model.glance(this.tab, this.load(latest));
  }
}

function seeded(seed) {
  let state = seed * 7919 + 1;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** Plays random actions in two tabs. `owed` is kept from the actions alone, not from the model. */
function play(seed) {
  const below = seeded(seed);
  const pick = (list) => list[below(list.length)];
  const disk = new Disk();
  const visitors = [new Visitor(disk), new Visitor(disk)];
  /** The texts that each tab must be able to give back, from the disk or from memory. */
  const owed = new Map(visitors.map((visitor) => [visitor, new Set()]));
  /** The text that a tab is in the middle of, which its next key may replace. */
  const unfinished = new Map();
  const deleted = new Set();
  const everSaved = new Set();
  let serial = 0;
  const fresh = () => `text ${serial++}`;

  function release(text) {
    for (const texts of owed.values()) texts.delete(text);
  }

  function rewrite(visitor, by) {
    const before = unfinished.get(visitor);
    const isCopyOfTyping = by === "brush" && visitor.draft.origin !== "edited";
    if (before && !isCopyOfTyping) release(before);
    const text = fresh();
    visitor.act("retext", text, by);
    owed.get(visitor).add(text);
    unfinished.set(visitor, text);
  }

  const leaving = {
    paste(visitor) {
      const text = below(3) ? fresh() : `again ${below(4)}`;
      visitor.begin(text, "own", "once");
      owed.get(visitor).add(text);
    },
    type(visitor) {
      const text = fresh();
      visitor.begin(text, "typed", "always");
      owed.get(visitor).add(text);
      unfinished.set(visitor, text);
    },
    clear: (visitor) => visitor.begin("", "typed", "always"),
    sample: (visitor) => visitor.act("show", sample(pick(PUZZLES))),
    open(visitor) {
      const entry = pick(visitor.entries);
      if (entry) visitor.act("show", visitor.load(entry));
    },
    reassign: (visitor) => visitor.act("reassign", visitor.draft, pick(PUZZLES)),
    reload(visitor) {
      // Only what the disk never took may go, and the page has said so.
      for (const { text } of visitor.tab.unsaved) if (!everSaved.has(text)) release(text);
      visitor.reload();
    },
  };
  const staying = {
    key: (visitor) => rewrite(visitor, "keys"),
    stroke: (visitor) => visitor.draft.text && rewrite(visitor, "brush"),
    blur: (visitor) => (visitor.tab = model.finishTyping(visitor.tab)),
    setting: (visitor) => visitor.act("adjust", { turn: String(below(9)) }),
    detect: (visitor) => visitor.draft.detect && visitor.place(pick([...PUZZLES, ""])),
    sort(visitor) {
      const entry = visitor.entries.find(({ id, waiting }) => waiting && id !== visitor.draft.id);
      if (entry) visitor.act("shelve", { ...visitor.load(entry), puzzle: pick(PUZZLES) }, {});
    },
    judge(visitor) {
      const { draft } = visitor;
      if (draft.id) visitor.amend(draft.id, { refused: !below(3), shaped: !below(2) });
    },
    mark(visitor) {
      const entry = pick(visitor.entries);
      if (entry) visitor.amend(entry.id, pick([{ label: "named" }, { pinned: disk.clock }]));
    },
    delete(visitor) {
      const entry = pick(visitor.entries);
      if (!entry || below(3)) return;
      const text = visitor.textOf(entry);
      // A tab that has not heard of another's typing shows, and deletes, the older text.
      if (text && measure(text).digest === entry.digest) deleted.add(text);
      visitor.tab = model.remove(visitor.tab, entry);
    },
    save: (visitor) => visitor.save(),
    saveInPart: (visitor) => visitor.save(visitor.tab.unsaved.filter(() => below(2))),
    hear: (visitor) => (visitor.tab = model.synced(visitor.tab, disk.entries)),
  };

  const log = [];
  for (let move = 0; move < 120; move++) {
    const visitor = pick(visitors);
    const actions = below(3) ? staying : leaving;
    const name = pick(Object.keys(actions));
    log.push(`${visitors.indexOf(visitor)}:${name}`);
    if (actions === leaving && (name !== "open" || visitor.entries.length > 0)) {
      unfinished.delete(visitor);
    }
    actions[name](visitor);

    for (const [owner, texts] of owed) {
      for (const text of texts) {
        if (disk.has(text)) everSaved.add(text);
        const isHeld = owner.tab.unsaved.some((change) => change.text === text);
        const isKept = everSaved.has(text) ? disk.has(text) : isHeld;
        assert.ok(isKept || deleted.has(text), `seed ${seed} lost "${text}": ${log.join(" ")}`);
      }
    }
  }

  for (const visitor of visitors) visitor.save();
  const later = new Visitor(disk);
  const all = [...owed.values()]
    .flatMap((texts) => [...texts])
    .filter((text) => !deleted.has(text));
  for (const text of all) assert.ok(later.has(text), `seed ${seed} lost "${text}" in the end`);
  return all.length;
}

test("no sequence of actions in two tabs, with failed saves and reloads, loses an input", () => {
  let kept = 0;
  for (let seed = 1; seed <= 1500; seed++) kept += play(seed);
  assert.ok(kept > 10_000, "the sequences should leave plenty to lose");
});

function* orders(items) {
  if (items.length === 0) yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of orders(items.toSpliced(index, 1))) yield [item, ...rest];
  }
}

test("the real input is the same in whatever order the texts came", () => {
  const real = "real input".repeat(20);
  const texts = [
    [real, { refused: false, shaped: true }],
    [real.slice(0, 150), { refused: false, shaped: true }],
    ["example", { refused: false, shaped: false }],
    ["stress test".repeat(500), { refused: false, shaped: false }],
    ["never solved".repeat(70), {}],
    ["stray prose".repeat(90), { refused: true }],
  ];
  for (const order of orders(texts)) {
    const visitor = new Visitor(new Disk());
    for (const given of order) {
      visitor.paste(...given);
      visitor.act("retext", `${given[0]} and a stroke`, "brush");
    }
    visitor.save();
    visitor.reload();
    assert.equal(visitor.mine(), real);
  }
});

test("a tie goes to the first, and the visitor's word outweighs everything", () => {
  const visitor = new Visitor(new Disk());
  visitor.paste("first");
  visitor.paste("later\n\n");
  assert.equal(visitor.mine(), "first");
  visitor.amend(visitor.draft.id, { pinned: 1 });
  visitor.paste("far longer than either");
  assert.equal(visitor.mine(), "later\n\n");
});

test("a mended paste can be the real input, and its painted copy cannot", () => {
  const visitor = new Visitor(new Disk());
  visitor.paste("example");
  visitor.paste("real input with a typo", { refused: true });
  visitor.act("retext", "real input", "keys");
  visitor.amend(visitor.draft.id, { refused: false });
  visitor.act("retext", "real input with a wall", "brush");
  assert.equal(visitor.mine(), "real input");
});

test("a text is listed once, however often it is pasted or its edits are undone", () => {
  const visitor = new Visitor(new Disk());
  for (const text of ["maze", "example", "maze"]) {
    visitor.paste(text);
    visitor.save();
  }
  for (const text of ["maze 1", "maze 12", "maze"]) visitor.act("retext", text, "brush");
  assert.equal(visitor.draft.origin, "own");
  assert.deepEqual(visitor.entries.map(visitor.textOf), ["maze", "example"]);
});

test("a saved paste does not give way to its twin that could not be saved", () => {
  const visitor = new Visitor(new Disk());
  visitor.paste("maze");
  const failing = visitor.draft.id;
  const saveTheRest = () => visitor.save(visitor.tab.unsaved.filter(({ id }) => id !== failing));
  visitor.begin("maze", "own", "once");
  saveTheRest();
  visitor.place(HOME);
  saveTheRest();
  assert.ok(visitor.disk.has("maze"));
});

test("two tabs' changes to one entry both hold", () => {
  const disk = new Disk();
  const one = new Visitor(disk);
  one.paste("maze");
  one.save();
  const other = new Visitor(disk);
  one.amend(one.draft.id, { label: "Work" });
  one.save();
  other.act("adjust", { turn: "2" });
  other.save();
  assert.partialDeepStrictEqual(disk.entries, [{ label: "Work", settings: { turn: "2" } }]);
});

test("past the limit the oldest spare input goes, and never a real or a named one", () => {
  const visitor = new Visitor(new Disk());
  visitor.paste("real", { refused: false, shaped: true });
  visitor.paste("a friend's real", { refused: false, shaped: true });
  visitor.paste("named", { refused: true, label: "Keep" });
  for (let index = 0; index <= MAX_SPARE; index++) {
    visitor.paste(`example number ${index}`, { refused: false, shaped: false });
    visitor.save();
  }
  assert.equal(listOf(visitor.entries, HOME).length, MAX_SPARE + 3);
  assert.ok(["real", "a friend's real", "named", "example number 1"].every(visitor.has));
  assert.ok(!visitor.has("example number 0"));
});

test("migration keeps every text and setting of format 1, and twice is as once", () => {
  const disk = new Disk();
  for (const change of migrate(format1.drafts)) disk.write(change);
  const once = disk.entries;
  for (const change of migrate(format1.drafts)) disk.write(change);
  assert.deepEqual(disk.entries, once);

  const visitor = new Visitor(disk);
  assert.partialDeepStrictEqual(visitor.draft, format1.drafts["last/2024-16"].draft);
  for (const [key, { draft }] of Object.entries(format1.drafts)) {
    if (!draft?.text) continue;
    assert.ok(visitor.has(draft.text), key);
    if (key.startsWith("own/")) assert.equal(visitor.mine(draft.puzzle), draft.text);
    else if (!draft.detect) {
      assert.partialDeepStrictEqual(visitor.load(latestOf(disk.entries, draft.puzzle)), draft);
    }
  }
});
