import { useSignal } from "@preact/signals";
import { spoilerFree } from "../state/preferences.ts";

/** An answer to some input other than the one on screen. Spoiler-free mode hides it too. */
export function Veiled({ text }: { text: string }) {
  const revealed = useSignal("");
  if (!text || !spoilerFree.value || revealed.value === text) return <>{text}</>;
  return (
    <button class="link" onClick={() => (revealed.value = text)}>
      Reveal
    </button>
  );
}
