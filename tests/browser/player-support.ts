import { core, inputBox, paste, slider, solve, visit, waitForAnswers } from "./support.ts";

export const MAZE = `#########
#......E#
#.###.#.#
#.#...#.#
#.#.###.#
#S......#
#########
`;

export const outlineOf = (text, day = 16) => core.openStory(2024, day, Buffer.from(text), "");

export const canvas = (page) => page.locator(".player-picture canvas");

/** Waits until the canvas shows a step, and has come to rest. */
export const settledAt = (page, step) =>
  page.locator(`.player-picture [data-step="${step}"][data-moving="false"]`).waitFor();

export const pixels = (page) => canvas(page).evaluate((element) => element.toDataURL());

/** Waits until the picture is, or is no longer, the given one. */
export const pictureIs = (page, same, url) =>
  page.waitForFunction(
    ([wanted, given]) =>
      (document.querySelector(".player-picture canvas").toDataURL() === given) === wanted,
    [same, url],
  );

export const zoomed = (page, is) =>
  page.locator(`[aria-label=Fit][aria-disabled=${!is}]`).waitFor();

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Opens the site on a small maze, and gives the outline of its story. */
export async function openMaze(page) {
  await visit(page);
  await inputBox(page).selectText();
  await paste(page, MAZE);
  await waitForAnswers(page, solve(2024, 16, MAZE));
  const outline = outlineOf(MAZE);
  await settledAt(page, outline.poster);
  return outline;
}

export async function seek(page, step) {
  await slider(page).fill(String(step));
  await settledAt(page, step);
}
