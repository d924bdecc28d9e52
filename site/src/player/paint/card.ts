// A scene with its words around it, for pictures that leave the page.

import type { Scene } from "../../../../wasm/puzzlescope.mjs";
import type { Camera } from "./camera.ts";
import { swatchColours } from "./palette.ts";
import {
  type Context,
  ellipsized,
  type Pen,
  type Rect,
  sans,
  setText,
  shown,
  write,
} from "./pen.ts";
import { paintGround, paintScene } from "./scene.ts";

const PAD = 16;
const BANNER = 24;
const COUNTERS = 46;
const LINE = 19;
const WIDE = 700;
const CREDIT = "Made with Puzzlescope";

/** A card's place, and the words that it carries. */
export interface Card extends Rect {
  /** Empty for none. */
  title: string;
  credit: boolean;
  /** The counters and the legend. */
  keys: boolean;
  caption: boolean;
}

const captionHeight = (card: Card) => (card.caption ? (card.width < WIDE ? 3 : 2) * LINE : 0);
const legendHeight = (card: Card) => (card.keys ? (card.width < WIDE ? 2 : 1) * LINE : 0);
const bannerHeight = (card: Card) => (card.title || card.credit ? BANNER : 0);

/** The part of a card that the scene's panes take. It is the same for every scene. */
export function cardPicture(card: Card): Rect {
  const head = bannerHeight(card) + (card.keys ? COUNTERS : 0);
  const words = captionHeight(card) + legendHeight(card);
  const foot = words && words + PAD;
  return { x: card.x, y: card.y + head, width: card.width, height: card.height - head - foot };
}

function wrap(ctx: Context, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && ctx.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function paintCaption(pen: Pen, caption: string, room: Rect) {
  const { ctx } = pen;
  for (let size = 14; ; size--) {
    setText(ctx, sans(size), pen.palette.ink, "left");
    const lines = wrap(ctx, shown(pen, caption), room.width);
    const pitch = Math.min(LINE, room.height / lines.length);
    if (pitch < size * 1.15 && size > 8) continue;
    return lines.forEach((line, i) =>
      write(ctx, ellipsized(ctx, line, room.width), room.x, room.y + (i + 0.5) * pitch, size),
    );
  }
}

function paintBanner({ ctx, palette }: Pen, card: Card) {
  const y = card.y + BANNER - 8;
  const credit = card.credit ? CREDIT : "";
  setText(ctx, sans(10.5), palette.dim, "right");
  write(ctx, credit, card.x + card.width - PAD, y, 10.5);
  const room = card.width - 3 * PAD - ctx.measureText(credit).width;
  setText(ctx, sans(12.5, 600), palette.ink, "left");
  write(ctx, ellipsized(ctx, card.title, room), card.x + PAD, y, 12.5);
}

/** In one row, made smaller if they are too wide for it. */
function paintCounters(pen: Pen, scene: Scene, room: Rect) {
  const { ctx, palette } = pen;
  const lines = [
    { field: "label", y: -10, size: 11, weight: 400, colour: palette.dim },
    { field: "value", y: 8, size: 16, weight: 600, colour: palette.ink },
  ] as const;
  const widths = scene.counters.map((counter) => {
    const needs = lines.map(({ field, size, weight }) => {
      ctx.font = sans(size, weight);
      return ctx.measureText(shown(pen, counter[field])).width;
    });
    // In coarse steps, so that a growing number seldom moves its neighbours.
    return Math.ceil((Math.max(...needs) + 14) / 24) * 24;
  });
  const shrink = Math.min(1, room.width / widths.reduce((sum, width) => sum + width, 0));
  ctx.save();
  ctx.translate(room.x, room.y + room.height / 2);
  ctx.scale(shrink, shrink);
  scene.counters.forEach((counter, i) => {
    for (const { field, y, size, weight, colour } of lines) {
      setText(ctx, sans(size, weight), colour, "left");
      write(ctx, shown(pen, counter[field]), 0, y, size);
    }
    ctx.translate(widths[i]!, 0);
  });
  ctx.restore();
}

function paintLegend(pen: Pen, scene: Scene, room: Rect) {
  const { ctx, palette } = pen;
  setText(ctx, sans(11.5), palette.dim, "left");
  const entries = scene.legend.map(({ label, paint }) => {
    const colours = swatchColours(palette, paint, scene.legend);
    const text = shown(pen, label);
    const band = colours.length > 1 ? 4 : 11;
    return { text, colours, band, width: colours.length * band + ctx.measureText(text).width + 19 };
  });
  const total = entries.reduce((sum, entry) => sum + entry.width, 0);
  const shrink = Math.min(1, (room.width * (room.height > LINE ? 1.6 : 1)) / total);
  ctx.save();
  ctx.translate(room.x, room.y + LINE / 2);
  ctx.scale(shrink, shrink);
  let [x, y] = [0, 0];
  for (const { text, colours, band, width } of entries) {
    if (x && (x + width - 14) * shrink > room.width) [x, y] = [0, y + LINE];
    colours.forEach((colour, i) => {
      ctx.fillStyle = colour;
      ctx.fillRect(Math.round(x) + i * band, y - 5.5, band, 11);
    });
    ctx.fillStyle = palette.dim;
    write(ctx, text, x + colours.length * band + 5, y, 11.5);
    x += width;
  }
  ctx.restore();
}

export function paintCard(pen: Pen, scene: Scene, card: Card, camera?: Camera) {
  const picture = cardPicture(card);
  const row = (y: number, height: number) => ({
    x: card.x + PAD,
    y,
    width: card.width - 2 * PAD,
    height,
  });
  const legend = row(picture.y + picture.height + 4, legendHeight(card));
  // One ground for all: grounds that met inside a pixel would leave it half covered.
  paintGround(pen, card);
  paintScene(pen, scene, picture, camera);
  paintBanner(pen, card);
  if (card.keys) {
    paintCounters(pen, scene, row(picture.y - COUNTERS, COUNTERS));
    paintLegend(pen, scene, legend);
  }
  if (card.caption)
    paintCaption(pen, scene.caption, row(legend.y + legend.height + 2, captionHeight(card)));
}
