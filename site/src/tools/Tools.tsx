import type { TargetedKeyboardEvent } from "preact";
import { draft } from "../state/inputs/store.ts";
import { tool, TOOLS } from "../state/view.ts";
import { About } from "./About.tsx";
import { Check } from "./Check.tsx";
import { Compare } from "./Compare.tsx";
import { Tests } from "./Tests.tsx";
import { Working } from "./Working.tsx";

const PANELS = { Puzzle: About, Working, Check, Compare, Tests };

function moveBetweenTabs({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>) {
  const now = TOOLS.indexOf(tool.value);
  const wanted = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[key];
  if (wanted === undefined) return;
  const index = (wanted + TOOLS.length) % TOOLS.length;
  tool.value = TOOLS[index]!;
  (currentTarget.children[index] as HTMLElement).focus();
}

export function Tools() {
  const Panel = PANELS[tool.value];
  return (
    <section class="tools" data-tool={tool.value}>
      <div role="tablist" aria-label="Tools" onKeyDown={moveBetweenTabs}>
        {TOOLS.map((name) => (
          <button
            key={name}
            role="tab"
            aria-selected={name === tool.value}
            tabIndex={name === tool.value ? 0 : -1}
            onClick={() => (tool.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" class="stack" aria-label={tool.value} tabIndex={0}>
        {draft.value.puzzle ? (
          <Panel key={draft.value.puzzle} />
        ) : (
          <p class="dim">Choose the puzzle first.</p>
        )}
      </div>
    </section>
  );
}
