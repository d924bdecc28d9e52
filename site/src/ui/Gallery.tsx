import { useSignal } from "@preact/signals";
import { group } from "d3-array";
import { useEffect, useRef } from "preact/hooks";
import type { PuzzleInfo } from "../../../wasm/puzzlescope.mjs";
import { outage } from "../engine/download.ts";
import { catalogue } from "../engine/engine.ts";
import { idOf, nameOf } from "../state/draft.ts";
import { draft } from "../state/inputs/store.ts";
import { choosePuzzle } from "../state/navigation.ts";
import { theme } from "../state/preferences.ts";
import { dialog } from "../state/view.ts";
import { verbatim } from "./verbatim.ts";

/** Numbers match whole, so that "1" finds day 1 alone, unless they begin a word such as "20XX". */
function matches(info: PuzzleInfo, search: string) {
  const about = `${nameOf(idOf(info))} ${info.summary}`.toLowerCase();
  return (search.toLowerCase().match(/\d+[a-z]+(?![a-z\d])|\d+|[a-z]+/g) ?? []).every((word) =>
    +word ? +word === info.day || +word === info.year : about.includes(word),
  );
}

function choose(info: PuzzleInfo) {
  dialog.value = undefined;
  void choosePuzzle(idOf(info));
}

export function Gallery() {
  const search = useSignal("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a phone, the keyboard would cover the pictures.
    if (matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, []);
  const { puzzles } = catalogue.value;
  const found = puzzles
    .filter((info) => matches(info, search.value))
    .toSorted((a, b) => b.year - a.year || a.day - b.day);
  return (
    <>
      <input
        ref={field}
        type="search"
        aria-label="Find a puzzle"
        placeholder="Find by year, day, title or topic"
        {...verbatim}
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        onKeyUp={({ key }) => key === "Enter" && search.value && found[0] && choose(found[0])}
      />
      {found.length === 0 && (
        <p class="dim" role="status">
          {puzzles.length > 0 ? "No puzzle matches." : outage.value || "Loading the puzzles…"}
        </p>
      )}
      {Array.from(
        group(found, ({ year }) => year),
        ([year, ofYear]) => (
          <section key={year}>
            <h3>{year}</h3>
            <div class="cards">
              {ofYear.map((info) => (
                <button
                  key={info.day}
                  title={info.summary}
                  aria-current={idOf(info) === draft.value.puzzle}
                  onClick={() => choose(info)}
                >
                  <img src={`thumbnails/${idOf(info)}-${theme.value}.webp`} alt="" loading="lazy" />
                  <span class="dim small">Day {info.day}</span> <b>{info.title}</b>
                </button>
              ))}
            </div>
          </section>
        ),
      )}
    </>
  );
}
