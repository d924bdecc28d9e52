import { useSignal } from "@preact/signals";
import { complain } from "../state/notice.ts";
import { Icon } from "./Icon.tsx";

const CONFIRMATION_MS = 1500;

interface CopyProps {
  label: string;
  text: string | undefined;
  /** Shows the icon alone. */
  compact?: boolean;
}

export function Copy({ label, text, compact }: CopyProps) {
  const copied = useSignal(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text ?? "");
      copied.value = true;
      setTimeout(() => (copied.value = false), CONFIRMATION_MS);
    } catch {
      complain("The browser did not allow copying. Select the text and copy it yourself.");
    }
  }
  return (
    <button class={compact ? "quiet" : "iconic"} title={label} disabled={!text} onClick={copy}>
      <Icon name={copied.value ? "tick" : "copy"} />
      {!compact && label}
    </button>
  );
}
