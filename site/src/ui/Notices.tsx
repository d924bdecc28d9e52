import { outage } from "../engine/engine.ts";
import { dismiss, notices } from "../state/notice.ts";
import { Icon } from "./Icon.tsx";

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {outage.value && (
        <p class="note bad" role="alert">
          {outage}
        </p>
      )}
      {notices.value.map((notice) => (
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
