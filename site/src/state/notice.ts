import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  bad?: boolean;
  action?: { label: string; run(): void };
  /** It shows only while this is true. */
  holds?(): boolean;
}

/** What the page did, or declined to do, with the last input. Gone when the visitor moves on. */
export const notices = signal<Notice[]>([]);

export function notify(notice: Notice) {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice];
}

export const complain = (text: string) => notify({ text, bad: true });

export const clearNotices = () => void (notices.value = []);

export function dismiss(notice: Notice) {
  notices.value = notices.value.filter((other) => other !== notice);
}
