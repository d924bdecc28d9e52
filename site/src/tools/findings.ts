import { computed, effect, signal } from "@preact/signals";
import { withoutSecrets } from "../player/secrets.ts";
import { draft } from "../state/inputs/store.ts";
import { hideSecrets, report } from "../state/session.ts";
import { goToRow, ownOrder, type Story, story } from "../state/story.ts";
import { tool } from "../state/view.ts";

/** The story, when it is of the very text on screen. */
export const currentStory = computed(() =>
  story.value?.draft === draft.value && report.value.phase === "done" ? story.value : undefined,
);

export const NO_STORY = "This needs a solved input.";

export const discreet = (text: string) => withoutSecrets(text, hideSecrets.value);

/** Why the visitor was sent to a row of the working. */
export const finding = signal("");

effect(() => {
  if (draft.value) finding.value = "";
});

export async function showFinding(open: Story, text: string, table: number, row: number) {
  finding.value = text;
  await goToRow(open, ownOrder(table), row);
  tool.value = "Working";
}
