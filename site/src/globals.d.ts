/** What a first visit opens on. Set in vite.config.ts. */
declare const OPENING_SAMPLE: { puzzle: string; seed: number };
