import { useSignalEffect } from "@preact/signals";
import { nameOf } from "../state/draft.ts";
import { draft } from "../state/inputs/store.ts";
import { prefer, spoilerFree, theme } from "../state/preferences.ts";
import { puzzle, revealedParts } from "../state/session.ts";
import { dialog, tool } from "../state/view.ts";
import { Tools } from "../tools/Tools.tsx";
import { Answers } from "./Answers.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { Icon } from "./Icon.tsx";
import { Input } from "./Input.tsx";
import { dragging } from "./intake.ts";
import { Notices } from "./Notices.tsx";
import { Stage } from "./Stage.tsx";

function Header() {
  const info = puzzle.value;
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  useSignalEffect(() => {
    document.title = `${puzzle.value ? `${nameOf(draft.value.puzzle)} · ` : ""}Puzzlescope`;
  });
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" width={28} height={28} />
        Puzzlescope
      </h1>
      <button class="picker" aria-haspopup="dialog" onClick={() => (dialog.value = "gallery")}>
        {info && <span class="dim">{`${info.year} · Day ${info.day}`}</span>}
        <b>{info?.title ?? "Choose a puzzle"}</b>
        <span class="all">
          <Icon name="grid" />
          <span class="wide-only">All puzzles</span>
        </span>
      </button>
      <label class="switch" title="Hide the answers, and all that gives them away">
        <input
          type="checkbox"
          role="switch"
          checked={spoilerFree.value}
          onChange={({ currentTarget }) => {
            revealedParts.value = [];
            prefer({ spoilerFree: currentTarget.checked });
          }}
        />
        Spoiler-free
      </label>
      <button class="quiet" disabled={!info} onClick={() => (dialog.value = "share")}>
        <Icon name="link" />
        <span class="wide-only">Share</span>
      </button>
      <button
        class="quiet"
        aria-label={`Use the ${otherTheme} theme`}
        onClick={() => prefer({ theme: otherTheme })}
      >
        <Icon name="theme" />
      </button>
    </header>
  );
}

export function App() {
  return (
    <div class={tool.value === "Working" ? "app with-table" : "app"}>
      <Header />
      <main class="bench">
        <Input />
        <Answers />
        <Stage />
        <Tools />
      </main>
      <footer class="colophon dim">
        <span>Everything runs on your device. Not affiliated with Advent of Code.</span>
        <button class="link" onClick={() => (dialog.value = "forget")}>
          Forget everything
        </button>
      </footer>
      <Dialogs />
      {dragging.value && <div class="drop-zone">Drop an input, several, or a folder</div>}
    </div>
  );
}

export function Embed() {
  return (
    <main class="embed">
      <Notices />
      <Stage />
      <a href={location.href.replace(/&embed(=[^&]*)?/, "")} target="_blank">
        Open in Puzzlescope
      </a>
    </main>
  );
}
