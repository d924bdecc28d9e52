// Chapters that the visitor has not asked to see.

import type { Chapter, Outline } from "../../../wasm/puzzlescope.mjs";

export interface ShownOutline extends Outline {
  chapters: (Chapter & { covered?: boolean })[];
}

export const chapterAt = ({ chapters }: ShownOutline, step: number) =>
  chapters.findLast(({ first }) => first <= step);

export const isCovered = (outline: ShownOutline, step: number) =>
  Boolean(chapterAt(outline, step)?.covered);

export const openChapters = ({ chapters }: ShownOutline) =>
  chapters.filter(({ covered }) => !covered);

/** The outline with nothing left that tells of some parts. */
export function covering(outline: Outline, parts: number[]): ShownOutline {
  const chapters = outline.chapters.map((chapter) =>
    parts.includes(chapter.part)
      ? { ...chapter, covered: true, title: chapter.part ? `Part ${chapter.part}` : "Both parts" }
      : chapter,
  );
  const shown = { ...outline, chapters };
  return { ...shown, keyMoments: outline.keyMoments.filter(({ step }) => !isCovered(shown, step)) };
}

/** The last step that play reaches from this one. */
export const stopAfter = ({ chapters, steps }: ShownOutline, step: number) =>
  (chapters.find(({ first, covered }) => covered && first > step)?.first ?? steps) - 1;
