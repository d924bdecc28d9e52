import type { Listing } from "../../../../wasm/puzzlescope.mjs";
import { Role } from "./palette.ts";
import {
  clamp,
  ellipsized,
  fillRounded,
  inset,
  mono,
  MONO_ADVANCE,
  type Pen,
  type Rect,
  setText,
  shown,
  write,
} from "./pen.ts";

const LEADING = 1.5;
/** In a pane under this height, lines are set small and tight. */
const LOW_PANE = 150;
const TIGHT_LEADING = 1.3;

/** How near to a listing's right edge a press takes hold of its scrollbar. */
const BAR_REACH = 16;

/** A listing with the line that it was scrolled to. Without one, its current line is centred. */
export type ScrolledListing = Listing & { top?: number | undefined };

/** The largest text at which the listing fits, within reason, and the lines then in view. */
function arrange({ lines, current, top }: ScrolledListing, body: Rect) {
  const room = inset(body, 10, 4);
  const longest = lines.reduce((most, line) => Math.max(most, line.text.length), 1);
  const fitting = Math.min(
    room.width / (longest * MONO_ADVANCE),
    Math.max(room.height < LOW_PANE ? 10 : 11, room.height / (lines.length * LEADING)),
  );
  const size = clamp(Math.floor(fitting), 9, 13);
  const pitch = Math.floor(size * (room.height < LOW_PANE ? TIGHT_LEADING : LEADING));
  const count = Math.min(lines.length, Math.floor(room.height / pitch));
  const first = clamp(Math.round(top ?? current - Math.floor(count / 2)), 0, lines.length - count);
  return { room, size, pitch, count, first };
}

export function paintListing(pen: Pen, listing: Listing, body: Rect) {
  const { ctx, palette } = pen;
  const { room, size, pitch, count, first } = arrange(listing, body);
  setText(ctx, mono(size, 400), palette.ink, "left");
  listing.lines.slice(first, first + count).forEach((line, row) => {
    const y = room.y + row * pitch;
    if (first + row === listing.current) {
      const band = { x: body.x + 4, y, width: body.width - 8, height: pitch };
      ctx.globalAlpha = 0.16;
      fillRounded(ctx, band, 4, palette.fill[Role.frontier]!);
      ctx.globalAlpha = 1;
      fillRounded(ctx, { ...band, width: 3 }, 1.5, palette.fill[Role.frontier]!);
    }
    ctx.fillStyle = palette.text[line.paint]!;
    write(ctx, ellipsized(ctx, shown(pen, line.text), room.width), room.x + 1, y + pitch / 2, size);
  });

  const hidden = listing.lines.length - count;
  if (!hidden) return;
  const height = Math.max(12, (room.height * count) / listing.lines.length);
  const y = room.y + ((room.height - height) * first) / hidden;
  fillRounded(ctx, { x: body.x + body.width - 5, y, width: 3, height }, 1.5, palette.dim);
}

/** Scrolls by pixels of text, and tells whether there was any way to go. */
export function scrollListing(listing: ScrolledListing, body: Rect, pixels: number): boolean {
  const { pitch, count, first } = arrange(listing, body);
  const hidden = listing.lines.length - count;
  const before = clamp(listing.top ?? first, 0, hidden);
  const after = clamp(before + pixels / pitch, 0, hidden);
  if (after !== before) listing.top = after;
  return after !== before;
}

/** The pixels to scroll for each that a drag goes down, on the scrollbar or on the text. */
export function dragGain(listing: Listing, body: Rect, screenX: number): number {
  const onBar = screenX > body.x + body.width - BAR_REACH;
  return onBar ? listing.lines.length / (arrange(listing, body).count || 1) : -1;
}

/** The whole of the line at a screen position. */
export function readListing(listing: Listing, body: Rect, screenY: number): string {
  const { room, pitch, count, first } = arrange(listing, body);
  const row = Math.floor((screenY - room.y) / pitch);
  return row >= 0 && row < count ? listing.lines[first + row]!.text.trim() : "";
}
