import { undo } from "../state/painting.ts";

export const isUndo = (event: KeyboardEvent) =>
  event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;

/** Any field but the input's own box has an Undo of its own, and the box's knows of no stroke. */
const OWN_UNDO = "dialog, textarea:not(#input), input:read-write";

export function listenToKeysAndClicks() {
  addEventListener("keydown", (event) => {
    const { target, defaultPrevented } = event;
    if (!isUndo(event) || defaultPrevented || !undo.value) return;
    if (target instanceof Element && target.closest(OWN_UNDO)) return;
    event.preventDefault();
    undo.value();
  });

  // Safari does not focus a clicked button, so the tabs' arrow keys would not work after a click,
  // nor would a dialog know where to return to. The player sees to its own.
  addEventListener(
    "click",
    ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button && !button.closest(".player")) button.focus({ preventScroll: true });
    },
    { capture: true },
  );
}
