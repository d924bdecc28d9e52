// Builds and serves player-stand/: the player alone, on made-up stories.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { settledAt } from "./player-support.ts";
import { serve } from "./support.ts";

const outDir = mkdtempSync(join(tmpdir(), "player-stand-"));
process.on("exit", () => rmSync(outDir, { recursive: true }));
await build({
  root: join(import.meta.dirname, "player-stand"),
  base: "./",
  logLevel: "error",
  build: { outDir },
});
const { url } = await serve(undefined, outDir);

export const standUrl = (story) => `${url}#${story}`;

export async function openStand(page, story) {
  await page.goto(standUrl(story));
  await settledAt(page, 0);
}

/** Sets the stand's signals: `step`, `hideSecrets`, `coveredParts` or `delay`. */
export const setProps = (page, props) =>
  page.evaluate((values) => {
    for (const [name, value] of Object.entries(values)) window.stand[name].value = value;
  }, props);

/** The arguments of each call of `scene` or `inspect` so far. */
export const requests = async (page, name) =>
  (await page.evaluate(() => window.stand.requests))
    .filter(([called]) => called === name)
    .map((request) => request.slice(1));
