import type { World } from "../../../../wasm/puzzlescope.mjs";
import type { View } from "./camera.ts";
import { Field, hasPoints, MARK_LENGTH, Shape } from "./fields.ts";
import { Role, shaded } from "./palette.ts";
import { clamp, mono, MONO_ADVANCE, type Pen, shown, snap, write } from "./pen.ts";
import { paintRun, rasterRun } from "./raster.ts";
import { paintTags, type Tag } from "./tags.ts";

const CROWD = 1500;
/** From this many polygons and paths in a row, filling their pixels ourselves is quicker. */
const LONG_RUN = 1000;
const LARGEST_FITTED_TEXT = 44;
/** How far a curve's control point stands off its chord, as a share of the chord's length. */
const BOW = 0.25;
const ALIGNMENTS: CanvasTextAlign[] = ["left", "center", "right"];

export function paintMarks(pen: Pen, world: World, view: View) {
  new MarkPainter(pen, world, view).paintAll();
}

/**
 * Paints one mark after another, each read into the fields below in screen pixels. Setting a
 * canvas's state costs more than drawing a small shape, so it is set only when it changes.
 */
class MarkPainter {
  private readonly pen: Pen;
  private readonly ctx: Pen["ctx"];
  private readonly world: World;
  private readonly view: View;
  private readonly hairline: number;
  private readonly smallestText: number;
  private readonly crowded: boolean;
  private readonly tags: Tag[] = [];
  private readonly state = { fill: "", stroke: "", alpha: -1, width: -1, font: -1, align: -1 };

  private paint = 0;
  private opacity = 1;
  private text = -1;
  private x = 0.5;
  private y = 0.5;
  private x2 = 0.5;
  private y2 = 0.5;
  private size = 0.5;

  constructor(pen: Pen, world: World, view: View) {
    this.pen = pen;
    this.ctx = pen.ctx;
    this.world = world;
    this.view = view;
    this.hairline = 1 / pen.ratio;
    this.smallestText = pen.ratio < 2 ? 6 : 4.5;
    this.crowded = world.marks.length > CROWD * MARK_LENGTH;
  }

  paintAll() {
    const { marks } = this.world;
    const { scale, x, y } = this.view;
    this.ctx.lineJoin = "round";
    for (let at = 0, runEnd = 0; at < marks.length; at += MARK_LENGTH) {
      const shape = marks[at + Field.shape]!;
      if (hasPoints(shape)) {
        if (at >= runEnd) runEnd = rasterRun(marks, at);
        if (runEnd - at < LONG_RUN * MARK_LENGTH) {
          this.paintPoints(at);
        } else {
          this.setAlpha(1);
          paintRun(this.pen, this.world, this.view, at, runEnd);
          at = runEnd - MARK_LENGTH;
        }
        continue;
      }
      this.x = x + marks[at + Field.x]! * scale;
      this.y = y + marks[at + Field.y]! * scale;
      this.x2 = x + marks[at + Field.x2]! * scale;
      this.y2 = y + marks[at + Field.y2]! * scale;
      this.size = marks[at + Field.size]! * scale;
      this.text = marks[at + Field.text]!;
      if (!this.inView(shape)) continue;
      this.paint = marks[at + Field.paint]!;
      this.opacity = clamp(marks[at + Field.opacity]!, 0, 1);
      this.setAlpha(this.opacity);
      if (shape <= Shape.curve) this.paintLine(shape);
      else if (shape <= Shape.outline) this.paintBox(shape === Shape.box);
      else if (shape <= Shape.ring) this.paintCircle(shape === Shape.disc);
      else if (shape === Shape.pointer) this.paintPointer();
      else if (shape === Shape.wedge) this.paintWedge();
      else if (shape === Shape.label) this.paintLabel(Math.sign(marks[at + Field.x2]!) + 1);
      else this.addTag(marks[at + Field.y]!);
    }
    paintTags(this.pen, this.tags, this.view.frame);
  }

  private inView(shape: number): boolean {
    const { x, y } = this;
    const x2 = shape <= Shape.outline ? this.x2 : x;
    const y2 = shape <= Shape.outline ? this.y2 : y;
    const { frame } = this.view;
    let reach = this.size * (shape === Shape.arrow ? 3 : 1) + 4;
    if (shape === Shape.curve) reach += Math.hypot(x2 - x, y2 - y) * BOW;
    const sideways =
      shape === Shape.label ? reach * (this.world.texts[this.text]?.length ?? 0) : reach;
    return (
      Math.max(x, x2) + sideways > frame.x &&
      Math.min(x, x2) - sideways < frame.x + frame.width &&
      Math.max(y, y2) + reach > frame.y &&
      Math.min(y, y2) - reach < frame.y + frame.height
    );
  }

  private words(): string {
    return shown(this.pen, this.world.texts[this.text] ?? "");
  }

  private setAlpha(alpha: number) {
    if (alpha !== this.state.alpha) this.ctx.globalAlpha = this.state.alpha = alpha;
  }

  private setFill(colour = this.pen.palette.fill[this.paint]!) {
    if (colour !== this.state.fill) this.ctx.fillStyle = this.state.fill = colour;
  }

  private fill() {
    this.setFill();
    this.ctx.fill();
  }

  private stroke(width: number, colour = this.pen.palette.fill[this.paint]!) {
    if (colour !== this.state.stroke) this.ctx.strokeStyle = this.state.stroke = colour;
    if (width !== this.state.width) {
      this.ctx.lineWidth = this.state.width = width;
      // Round ends are slow to draw, and on thin lines nobody sees them.
      this.ctx.lineCap = width > 2 ? "round" : "butt";
    }
    this.ctx.stroke();
  }

  /** A rim in the ground's colour parts a token from cells of any colour. */
  private fillWithRim() {
    if (this.world.cells && this.size >= 3 && this.opacity === 1 && this.paint) {
      this.stroke(Math.min(3, this.size * 0.4), this.pen.palette.ground);
    }
    this.fill();
  }

  /** Fills whole pixels, at least one: sharp, and the quickest thing a canvas draws. */
  private fillCrisp(x: number, y: number, x2: number, y2: number) {
    const { pen, hairline } = this;
    const left = snap(pen, x);
    const top = snap(pen, y);
    this.setFill();
    this.ctx.fillRect(
      left,
      top,
      Math.max(hairline, snap(pen, x2) - left),
      Math.max(hairline, snap(pen, y2) - top),
    );
  }

  private paintLine(shape: number) {
    const { ctx, x, y, x2, y2 } = this;
    const width = Math.max(this.size, this.hairline);
    const dx = x2 - x;
    const dy = y2 - y;
    if (shape === Shape.line && width < 3.5 && (dx === 0 || dy === 0)) {
      const thick = snap(this.pen, width);
      const left = Math.min(x, x2) - thick / 2;
      const top = Math.min(y, y2) - thick / 2;
      return this.fillCrisp(left, top, left + Math.abs(dx) + thick, top + Math.abs(dy) + thick);
    }
    const length = Math.sqrt(dx * dx + dy * dy);
    const head =
      shape === Shape.arrow && length ? Math.min(Math.max(width * 3.2, 7), length * 0.7) : 0;
    const shaft = head ? 1 - (head * 0.8) / length : 1;
    ctx.beginPath();
    ctx.moveTo(x, y);
    if (shape === Shape.curve)
      ctx.quadraticCurveTo(x + dx / 2 + dy * BOW, y + dy / 2 - dx * BOW, x2, y2);
    else ctx.lineTo(x + dx * shaft, y + dy * shaft);
    // A canvas draws lines of one device pixel several times faster than any wider ones.
    this.stroke(this.crowded && width < 1.8 * this.hairline ? this.hairline : width);
    if (!head) return;
    this.trace(x2, y2, head, [0, 0, -1, 0.5, -1, -0.5]);
    this.fill();
  }

  /** Traces a polygon given as (forward, sideways) pairs, turned the way the mark faces. */
  private trace(x: number, y: number, unit: number, corners: number[]) {
    const angle = Math.atan2(this.y2 - this.y, this.x2 - this.x);
    const cos = Math.cos(angle) * unit;
    const sin = Math.sin(angle) * unit;
    this.ctx.beginPath();
    for (let i = 0; i < corners.length; i += 2) {
      const forward = corners[i]!;
      const sideways = corners[i + 1]!;
      this.ctx.lineTo(x + forward * cos - sideways * sin, y + forward * sin + sideways * cos);
    }
    this.ctx.closePath();
  }

  private paintPoints(at: number) {
    const { ctx, hairline } = this;
    const { marks, points } = this.world;
    const { scale, x, y } = this.view;
    const [paint, size] = [marks[at + Field.paint]!, marks[at + Field.size]!];
    const opacity = clamp(marks[at + Field.opacity]!, 0, 1);
    const first = 2 * marks[at + Field.x2]!;
    const last = first + 2 * marks[at + Field.y2]! - 2;
    this.setAlpha(opacity);
    ctx.beginPath();
    for (let i = first; i <= last; i += 2)
      ctx.lineTo(x + points[i]! * scale, y + points[i + 1]! * scale);
    if (marks[at + Field.shape] === Shape.path)
      return this.stroke(Math.max(size * scale, hairline), this.pen.palette.fill[paint]);
    const { colour } = shaded(this.pen.palette, paint, size);
    this.setFill(colour);
    ctx.closePath();
    ctx.fill("evenodd");
    // Two smoothed edges that meet let the ground show through, unless each is drawn over.
    if (opacity === 1) this.stroke(hairline, colour);
  }

  private paintBox(filled: boolean) {
    const { ctx, size } = this;
    const left = Math.min(this.x, this.x2);
    const top = Math.min(this.y, this.y2);
    const width = Math.abs(this.x2 - this.x);
    const height = Math.abs(this.y2 - this.y);
    if (!filled) {
      ctx.beginPath();
      ctx.rect(left, top, width, height);
      this.stroke(Math.max(size, this.hairline));
    } else if (Math.min(size, width / 2, height / 2) > 1) {
      ctx.beginPath();
      ctx.roundRect(left, top, width, height, size);
      this.fill();
    } else if (width && height) {
      this.fillCrisp(left, top, left + width, top + height);
    }
    this.fitText(left + width / 2, top + height / 2, width * 0.88, height * 0.62, filled);
  }

  private paintCircle(filled: boolean) {
    const { ctx, x, y, size } = this;
    if (size <= 0) return;
    if (size * this.pen.ratio < 1.3) return this.fillCrisp(x - size, y - size, x + size, y + size);
    ctx.beginPath();
    ctx.arc(x, y, size, 0, 2 * Math.PI);
    if (filled) this.fillWithRim();
    else this.stroke(clamp(size * 0.16, 1.25, 3.5));
    this.fitText(x, y, size * 1.6, size * 1.1, filled);
  }

  private paintPointer() {
    this.trace(this.x, this.y, Math.max(this.size, 2), [1, 0, -0.75, 0.75, -0.35, 0, -0.75, -0.75]);
    this.fillWithRim();
  }

  /** It keeps inside a tile's round corners, and its edge parts it from a tile of like shade. */
  private paintWedge() {
    this.trace(this.x, this.y, this.size / 2, [0, 0, 0.9, 0.9, 0.9, -0.9]);
    this.fill();
    if (this.size < 16) return;
    this.trace(this.x, this.y, this.size / 2, [0, 0, 0.9, 0.9, 0, 0, 0.9, -0.9]);
    this.setAlpha(this.opacity * 0.35);
    this.stroke(Math.min(1.25, this.size / 48), this.pen.palette.ground);
  }

  private paintLabel(align: number) {
    // A label that is nearly large enough is worth more a little too large than left out.
    if (this.size < this.smallestText * 0.8) return;
    const size = Math.max(this.size, this.smallestText);
    const { palette } = this.pen;
    const under = this.paint === Role.ink ? this.cellUnder() : Role.clear;
    const ink = under > Role.floor ? palette.inkOn[under]! : palette.text[this.paint]!;
    this.writeText(this.words(), this.x, this.y, size, ink, align);
  }

  /** A tag for a whole cell points at its edge, so as not to cover what the cell shows. */
  private addTag(worldY: number) {
    const { x, y, paint, opacity } = this;
    const { scale, frame } = this.view;
    const clearance =
      this.world.cells && worldY % 1 === 0.5 ? Math.min(scale * 0.45, frame.height / 2 - 30) : 0;
    this.tags.push({ text: this.words(), paint, opacity, x, y, clearance });
  }

  private cellUnder(): number {
    const { cells } = this.world;
    const x = Math.floor((this.x - this.view.x) / this.view.scale);
    const y = Math.floor((this.y - this.view.y) / this.view.scale);
    return (cells && x >= 0 && x < cells.width && cells.paints[y * cells.width + x]) || Role.clear;
  }

  private fitText(x: number, y: number, width: number, height: number, onFill: boolean) {
    if (this.text < 0 || height < this.smallestText) return;
    const { palette } = this.pen;
    const text = this.words();
    const size = Math.min(height, width / (text.length * MONO_ADVANCE), LARGEST_FITTED_TEXT);
    if (size < this.smallestText) return;
    const solid = this.opacity > 0.6 ? palette.inkOn[this.paint]! : palette.ink;
    // Text on a faint tint must still be read.
    this.setAlpha(Math.min(1, this.opacity * 3));
    this.writeText(
      text,
      x,
      y,
      Math.floor(size * 2) / 2,
      onFill ? solid : palette.text[this.paint]!,
      1,
    );
  }

  private writeText(text: string, x: number, y: number, size: number, ink: string, align: number) {
    const { ctx, state } = this;
    if (size !== state.font) ctx.font = mono((state.font = size));
    if (align !== state.align) ctx.textAlign = ALIGNMENTS[(state.align = align)]!;
    this.setFill(ink);
    write(ctx, text, x, y, size);
  }
}
