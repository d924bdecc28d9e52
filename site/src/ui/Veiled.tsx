import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { spoilerFree } from "../state/preferences.ts";

/** An answer to some input other than the one on screen. Spoiler-free mode hides it too. */
export function Veiled({ text }: { text: string }) {
  const revealed = useSignal("");
  const holder = useRef<HTMLSpanElement>(null);
  function reveal() {
    revealed.value = text;
    holder.current?.focus();
  }
  return (
    <span ref={holder} tabIndex={-1}>
      {!text || !spoilerFree.value || revealed.value === text ? (
        text
      ) : (
        <button class="link" onClick={reveal}>
          Reveal
        </button>
      )}
    </span>
  );
}
