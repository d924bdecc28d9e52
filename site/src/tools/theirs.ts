import { signal } from "@preact/signals";

/** The visitor's own output, to compare. It outlasts the panel, and a dropped file can fill it. */
export const theirs = signal("");
