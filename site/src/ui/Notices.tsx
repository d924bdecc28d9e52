import { outage } from "../engine/download.ts";
import { isVisitors } from "../state/inputs/entries.ts";
import { entries, failedSaves, save } from "../state/inputs/store.ts";
import { dismiss, notices } from "../state/notice.ts";
import { Icon } from "./Icon.tsx";

function SavingFailed() {
  const failed = failedSaves.value;
  // An id with no entry is a deletion. A sample that was not remembered is no loss.
  const isLoss = (id: string) =>
    entries.value.every((entry) => entry.id !== id || isVisitors(entry));
  if (!failed.some(isLoss)) return null;
  return (
    <p class="note bad" role="alert">
      Not saved: this browser's storage is full or blocked. Your latest changes last only until you
      close or reload this tab.{" "}
      <button class="link" onClick={save}>
        Try to save again
      </button>
    </p>
  );
}

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {outage.value && (
        <p class="note bad" role="alert">
          {outage}
        </p>
      )}
      <SavingFailed />
      {notices.value
        .filter(({ holds }) => holds?.() ?? true)
        .map((notice) => (
          <div key={notice.text} class={`note row ${notice.bad ? "bad" : ""}`}>
            <p class="grow" role={notice.bad ? "alert" : undefined}>
              {notice.text}{" "}
              {notice.action && (
                <button
                  class="link"
                  onClick={() => {
                    dismiss(notice);
                    notice.action?.run();
                  }}
                >
                  {notice.action.label}
                </button>
              )}
            </p>
            <button class="quiet" aria-label="Dismiss" onClick={() => dismiss(notice)}>
              <Icon name="close" />
            </button>
          </div>
        ))}
    </div>
  );
}
