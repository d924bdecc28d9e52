// What the scripts that paint scenes under Node share.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { palettes, type ThemeName } from "../site/src/player/paint/palette.ts";
import type { Context, Pen } from "../site/src/player/paint/pen.ts";
import type { Puzzlescope } from "../wasm/puzzlescope.mjs";

export const BUILT_MODULE = resolve(import.meta.dirname, "../build/wasm/puzzlescope.mjs");

export async function loadModule(path: string): Promise<Puzzlescope> {
  const { default: create } = await import(pathToFileURL(path).href);
  return create();
}

// Its type differs from a browser's only in the kinds of image that it takes.
const contextOf = (canvas: Canvas) => canvas.getContext("2d") as unknown as Context;

export function createSheet(width: number, height: number, theme: ThemeName, ratio = 1) {
  const canvas = createCanvas(width * ratio, height * ratio);
  const ctx = contextOf(canvas);
  ctx.scale(ratio, ratio);
  const scratch = contextOf(createCanvas(1, 1));
  const pen: Pen = { ctx, scratch, ratio, palette: palettes[theme], hideSecrets: false };
  return { canvas, pen };
}

/** Opens a story, or throws the solver's complaint about the input. */
export function openStory(
  core: Puzzlescope,
  year: number,
  day: number,
  bytes: Uint8Array,
  settings = "",
) {
  const outline = core.openStory(year, day, bytes, settings);
  if (outline) return outline;
  const { error } = core.solve(year, day, bytes, settings);
  throw new Error(`${year} day ${day}: ${error?.line}:${error?.column}: ${error?.message}`);
}
