import { createRef } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isVisitors } from "../state/inputs/entries.ts";
import { act, draft } from "../state/inputs/store.ts";
import { finishTyping } from "../state/inputs/tab.ts";
import { editText, insertInstead, openText } from "../state/navigation.ts";
import { notify } from "../state/notice.ts";
import { undo } from "../state/painting.ts";
import { inputId, report } from "../state/session.ts";
import { isUndo } from "./keys.ts";
import { findLine, plain, previewUntilAnswered, shown, text } from "./shownText.ts";
import { verbatim } from "./verbatim.ts";

/** Any longer line is taken for a whole input. */
const MAX_FRAGMENT = 200;
/** In UTF-16 units, of which one character can take two. */
const MAX_KEYSTROKE = 2;

const box = createRef<HTMLTextAreaElement>();

export function pointAt(line: number, column: number) {
  const area = box.current!;
  const offset = findLine(line).start + column - 1;
  area.focus();
  area.setSelectionRange(offset, offset + 1);
  const { lineHeight, fontSize } = getComputedStyle(area);
  area.scrollTo(
    column * 0.6 * parseFloat(fontSize) - area.clientWidth / 2,
    line * parseFloat(lineHeight) - area.clientHeight / 2,
  );
}

export function clearBox() {
  openText("", undefined, "always");
  box.current?.focus();
}

export function InputBox() {
  const { current: editing } = useRef({ typed: false, inPlace: false, copied: "", pastedId: -1 });
  useLayoutEffect(() => {
    editing.typed = false;
    box.current?.scrollTo(0, 0);
  }, [inputId.value]);

  function selection() {
    const { value, selectionStart: start, selectionEnd: end } = box.current!;
    return { start, end, part: value.slice(start, end), all: end - start >= value.trim().length };
  }

  /** A paste is a new input, unless it is plainly a piece of an edit. */
  function isFragment(pasted: string) {
    const { part, all } = selection();
    if (all) return false;
    if (pasted === editing.copied) return true;
    const isShortLine = pasted.length <= MAX_FRAGMENT && !pasted.trim().includes("\n");
    const amidLines = editing.typed && text.value.trim().includes("\n");
    return isShortLine && (amidLines || (part !== "" && isVisitors(draft.value)));
  }

  function receive(event: Event, pasted: string) {
    if (isFragment(plain(pasted))) return;
    event.preventDefault();
    const { start, end, all } = selection();
    const [before, { head, tail }] = [draft.value, shown.value];
    openText(pasted);
    editing.pastedId = inputId.value;
    if (all || !isVisitors(before)) return;
    const { id } = draft.value;
    notify({
      text: "Your paste was taken as a new input.",
      action: {
        label: "Insert it at the cursor instead",
        run: () =>
          insertInstead(before, head.slice(0, start) + pasted + head.slice(end) + tail, id),
      },
    });
  }

  function onBeforeInput(event: InputEvent) {
    const { inputType, data } = event;
    // Dropped text, and the clipboards of phone keyboards, come without a paste event. Amid
    // typing, a short line is rather a word that the keyboard completed.
    const longestTyped = editing.typed ? MAX_FRAGMENT : MAX_KEYSTROKE;
    const isBulk = data && (data.length > longestTyped || data.trim().includes("\n"));
    if (isBulk && event.cancelable) receive(event, data);
    const keepsSome = !selection().all || inputType.startsWith("history");
    editing.inPlace = keepsSome && !event.defaultPrevented;
  }

  function onInput() {
    const { value } = box.current!;
    const isBlankAlready = !text.value && draft.value.detect;
    editing.typed = true;
    if (editing.inPlace) void editText(value + shown.value.tail);
    else if (isBlankAlready && value.length === 1) void editText(value);
    else openText(value, undefined, value.length > 1 ? "once" : "always");
    editing.inPlace = false;
  }

  /** The browser's own undo knows nothing of a paste that became a new input. */
  function undoPaste(event: KeyboardEvent) {
    if (!isUndo(event) || undo.value || editing.typed || editing.pastedId !== inputId.value) return;
    event.preventDefault();
    history.back();
  }

  function onCopy(event: ClipboardEvent) {
    const { all, part } = selection();
    editing.copied = all ? "" : part;
    if (!all || !shown.value.tail) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text.value);
    if (event.type === "cut") clearBox();
  }

  return (
    <textarea
      ref={box}
      id="input"
      class="code"
      value={shown.value.head}
      placeholder="Paste, type or drop your input here"
      wrap="off"
      {...verbatim}
      aria-invalid={Boolean(report.value.solution?.error?.line)}
      aria-describedby="trouble"
      onPaste={(event) => {
        const pasted = event.clipboardData?.getData("text/plain");
        if (pasted) receive(event, pasted);
        if (event.defaultPrevented) previewUntilAnswered();
      }}
      onBeforeInput={onBeforeInput}
      onInput={onInput}
      onKeyDown={undoPaste}
      // A look at another window, to read off the next line, is no end to typing.
      onBlur={() => document.hasFocus() && act(finishTyping)}
      onCopy={onCopy}
      onCut={onCopy}
    />
  );
}
