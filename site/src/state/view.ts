import { signal } from "@preact/signals";
import { clearNotices } from "./notice.ts";

export const TOOLS = ["Puzzle", "Working", "Check", "Compare", "Tests"] as const;

export const tool = signal<(typeof TOOLS)[number]>("Puzzle");
export const dialog = signal<"gallery" | "share" | "files" | "inputs" | "forget" | undefined>(
  undefined,
);

tool.subscribe(clearNotices);
