import { signal } from "@preact/signals";
import { openTransfer } from "../state/files.ts";
import { openText } from "../state/navigation.ts";
import { dialog } from "../state/view.ts";

/** Files are being dragged over the page. */
export const dragging = signal(false);

const carriesFiles = (transfer: DataTransfer | null): transfer is DataTransfer =>
  Boolean(transfer?.types.includes("Files"));

const inField = ({ target }: Event) =>
  target instanceof Element &&
  target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");

function take(event: Event, transfer: DataTransfer | null) {
  dragging.value = false;
  const text = transfer?.getData("text/plain");
  // Text copied from a spreadsheet comes with a picture of itself.
  if (carriesFiles(transfer) && (event.type === "drop" || !text)) {
    void openTransfer(transfer);
  } else if (text && !inField(event)) {
    openText(text);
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
    dragging.value = carriesFiles(event.dataTransfer);
    if (dragging.value) event.preventDefault();
  });
  addEventListener("dragleave", (event) => (dragging.value &&= event.relatedTarget !== null));
}
