import { signal } from "@preact/signals";

export const TOOLS = ["Puzzle", "Working", "Check", "Compare", "Tests"] as const;

export const tool = signal<(typeof TOOLS)[number]>("Puzzle");
export const dialog = signal<"gallery" | "share" | "files" | "forget" | undefined>(undefined);
