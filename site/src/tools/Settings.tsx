import { group as groupBy } from "d3-array";
import { useRef } from "preact/hooks";
import type { SettingInfo } from "../../../wasm/puzzlescope.mjs";
import { parseSettings } from "../state/draft.ts";
import { draft } from "../state/inputs/store.ts";
import { changeSettings } from "../state/navigation.ts";
import { report } from "../state/session.ts";
import { dockPicture } from "../ui/dock.ts";
import { Icon } from "../ui/Icon.tsx";
import { verbatim } from "../ui/verbatim.ts";

/** A setting's value cannot hold spaces, which part one setting from the next. */
function set(key: string, value: string) {
  void changeSettings({ ...draft.value.settings, [key]: value.replaceAll(/\s/g, "") });
}

function Field({ info, guess }: { info: SettingInfo; guess: string | undefined }) {
  const own = draft.value.settings[info.key];
  const standing = guess ?? info.fallback;
  const isNumber = info.kind === "number";

  function nudge(event: KeyboardEvent) {
    const by = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
    if (!by || !isNumber || !/^-?\d+$/.test(own || standing)) return;
    event.preventDefault();
    const next = BigInt(own || standing) + by;
    if (next >= BigInt(info.min) && next <= BigInt(info.max)) set(info.key, `${next}`);
  }

  return (
    <label class={own ? "field changed" : "field"}>
      <span>
        {info.label} {guess && !own && <span class="flag">guessed</span>}
      </span>
      <input
        value={own ?? standing}
        placeholder={standing}
        title={isNumber ? `From ${info.min} to ${info.max}` : undefined}
        inputMode={isNumber && info.min[0] !== "-" ? "numeric" : undefined}
        style={{ minWidth: `${Math.min(standing.length, 20) + 3}ch` }}
        {...verbatim}
        onInput={({ currentTarget }) => set(info.key, currentTarget.value)}
        onKeyDown={nudge}
      />
    </label>
  );
}

function Sequence({ info }: { info: SettingInfo }) {
  const chosen = (draft.value.settings[info.key] || info.fallback).split(",").filter(Boolean);
  const builder = useRef<HTMLFieldSetElement>(null);
  function choose(words: string[]) {
    set(info.key, words.join());
    dockPicture(builder.current!);
  }
  return (
    <fieldset ref={builder} class="sequence stack">
      <legend>{info.label}</legend>
      <div class="row wrap">
        {info.words.map((word) => (
          <button key={word} aria-label={`Add ${word}`} onClick={() => choose([...chosen, word])}>
            + {word}
          </button>
        ))}
      </div>
      {chosen.length === 0 ? (
        <p class="dim small">Add them in order, and the picture plays your sequence.</p>
      ) : (
        <div class="row wrap">
          {chosen.map((word, index) => (
            <button
              key={index}
              class="token"
              aria-label={`Remove ${index + 1} ${word}`}
              onClick={() => choose(chosen.toSpliced(index, 1))}
            >
              <b>{index + 1}</b> {word}
              <Icon name="close" />
            </button>
          ))}
          <button class="link" onClick={() => choose([])}>
            Start again
          </button>
        </div>
      )}
    </fieldset>
  );
}

const isSequence = ({ words }: SettingInfo) => words.length > 0;

export function Settings({ all }: { all: SettingInfo[] }) {
  // The last guesses stand while an edit is being solved, so that the fields hold still.
  const guessed = useRef("");
  guessed.current = report.value.solution?.guessed ?? guessed.current;
  const guesses = parseSettings(guessed.current);
  const groups = groupBy(
    all.filter((info) => !isSequence(info)),
    ({ group }) => group,
  );
  return (
    <>
      {all.filter(isSequence).map((info) => (
        <Sequence key={info.key} info={info} />
      ))}
      <h2 class="heading">Settings</h2>
      {Array.from(groups, ([group, members]) => (
        <div key={group} class="settings" role="group" aria-label={group || undefined}>
          {group && <b>{group}</b>}
          {members.map((info) => (
            <Field key={info.key} info={info} guess={guesses[info.key]} />
          ))}
        </div>
      ))}
    </>
  );
}
