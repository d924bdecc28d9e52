import { signal } from "@preact/signals";
import { named, openTransfer, readFile } from "../state/files.ts";
import { openText } from "../state/navigation.ts";
import { dialog } from "../state/view.ts";
import { theirs } from "../tools/theirs.ts";
import { previewUntilAnswered } from "./shownText.ts";

/** Files are being dragged over the page. */
export const dragging = signal(false);

const carriesFiles = (transfer: DataTransfer | null): transfer is DataTransfer =>
  Boolean(transfer?.types.includes("Files"));

/** A paste in a tool that asks for the visitor's output is not meant as an input. */
const isForAField = ({ target }: Event) =>
  target instanceof Element &&
  target.closest("textarea, input:read-write, [data-tool=Check], [data-tool=Compare]");

/** A file given to Compare is the visitor's output. */
const isForCompare = ({ target }: Event) =>
  target instanceof Element && target.closest("[data-tool=Compare]");

async function compareWith(file: File | undefined) {
  theirs.value = (file && (await readFile(named(file)))) ?? theirs.value;
}

function take(event: Event, transfer: DataTransfer | null) {
  dragging.value = false;
  const text = transfer?.getData("text/plain");
  // Text copied from a spreadsheet comes with a picture of itself.
  if (carriesFiles(transfer) && (event.type === "drop" || !text)) {
    void (isForCompare(event) ? compareWith(transfer.files[0]) : openTransfer(transfer));
  } else if (text && !isForAField(event)) {
    openText(text);
    previewUntilAnswered();
  } else {
    return;
  }
  event.preventDefault();
  dialog.value &&= dialog.value === "files" ? "files" : undefined;
}

/** Lets an input be dropped or pasted anywhere on the page. */
export function acceptDropsAndPastes() {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => {
    if (carriesFiles(event.dataTransfer)) take(event, event.dataTransfer);
  });
  addEventListener("dragover", (event) => {
    const isWelcome = carriesFiles(event.dataTransfer);
    dragging.value = isWelcome && !isForCompare(event);
    if (isWelcome) event.preventDefault();
  });
  addEventListener("dragleave", (event) => (dragging.value &&= event.relatedTarget !== null));
}
