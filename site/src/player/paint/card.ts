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
const HEAD = 52;
const LINE = 19;
const WIDE = 700;

const captionLines = (card: Rect) => (card.width < WIDE ? 3 : 2);
const legendLines = (card: Rect) => (card.width < WIDE ? 2 : 1);

/** The part of a card that the scene's panes take. It is the same for every scene. */
export function cardPicture(card: Rect): Rect {
  const foot = (captionLines(card) + legendLines(card)) * LINE + PAD;
  return { ...card, y: card.y + HEAD, height: card.height - HEAD - foot };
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

/** The counters from the left, and the title in the room that they leave. */
function paintHead(pen: Pen, scene: Scene, title: string, card: Rect) {
  const { ctx, palette } = pen;
  const right = card.x + card.width - PAD;
  let x = card.x + PAD;
  function put(text: string, y: number, size: number, weight: number, colour: string) {
    setText(ctx, sans(size, weight), colour, "left");
    const fitted = ellipsized(ctx, shown(pen, text), right - x);
    write(ctx, fitted, x, card.y + y, size);
    return ctx.measureText(fitted).width;
  }
  for (const { label, value } of scene.counters) {
    if (x > right - 24) return;
    const width = Math.max(
      put(label, 18, 11, 400, palette.dim),
      put(value, 36, 16, 600, palette.ink),
    );
    // In coarse steps, so that a growing number seldom moves its neighbours.
    x += Math.ceil((width + 14) / 24) * 24;
  }
  setText(ctx, sans(12, 600), palette.dim, "right");
  if (ctx.measureText(title).width <= right - x) write(ctx, title, right, card.y + 18, 12);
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

/** Paints everything on a card but its picture. */
export function paintCardWords(pen: Pen, scene: Scene, title: string, card: Rect) {
  const picture = cardPicture(card);
  const foot = picture.y + picture.height;
  paintGround(pen, { ...card, height: HEAD });
  paintGround(pen, { ...card, y: foot, height: card.y + card.height - foot });
  paintHead(pen, scene, title, card);
  const legend = {
    x: card.x + PAD,
    y: foot + 4,
    width: card.width - 2 * PAD,
    height: legendLines(card) * LINE,
  };
  paintLegend(pen, scene, legend);
  paintCaption(pen, scene.caption, {
    ...legend,
    y: legend.y + legend.height + 2,
    height: captionLines(card) * LINE,
  });
}

export function paintCard(pen: Pen, scene: Scene, title: string, card: Rect, camera?: Camera) {
  paintScene(pen, scene, cardPicture(card), camera);
  paintCardWords(pen, scene, title, card);
}
