import { useLayoutEffect, useRef } from "preact/hooks";
import { fileResults, stopFiles } from "../state/files.ts";
import { forgetEverything } from "../state/navigation.ts";
import { dialog } from "../state/view.ts";
import { Files } from "./Files.tsx";
import { Gallery } from "./Gallery.tsx";
import { Icon } from "./Icon.tsx";
import { SavedInputs } from "./SavedInputs.tsx";
import { Share } from "./Share.tsx";

const close = () => (dialog.value = undefined);

function forget() {
  close();
  stopFiles();
  fileResults.value = [];
  void forgetEverything();
}

function Forget() {
  return (
    <>
      <p>
        Puzzlescope keeps your inputs and their settings in this browser, and nowhere else. This
        erases them all, with your preferences and the text on screen.
      </p>
      <div class="row">
        <button class="primary" onClick={forget}>
          Erase it all
        </button>
        <button onClick={close}>Keep it</button>
      </div>
    </>
  );
}

const DIALOGS = {
  gallery: ["Choose a puzzle", Gallery],
  share: ["Share this view", Share],
  files: ["Your files", Files],
  inputs: ["Your inputs", SavedInputs],
  forget: ["Forget everything?", Forget],
} as const;

export function Dialogs() {
  const element = useRef<HTMLDialogElement>(null);
  const name = dialog.value;
  const [title, Content] = name ? DIALOGS[name] : [];
  useLayoutEffect(() => element.current?.[name ? "showModal" : "close"](), [name]);
  return (
    <dialog
      ref={element}
      class={`sheet ${name}`}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.open || close()}
      onPointerDown={(event) => event.target === event.currentTarget && close()}
    >
      {Content && (
        <>
          <div class="row">
            <h2 class="grow">{title}</h2>
            <button class="quiet" aria-label="Close" onClick={close}>
              <Icon name="close" />
            </button>
          </div>
          <div class="stack">
            <Content />
          </div>
        </>
      )}
    </dialog>
  );
}
