import { nice, ticks } from "d3-array";
import type { Chart, Series } from "../../../../wasm/puzzlescope.mjs";
import {
  clamp,
  clipped,
  ellipsized,
  fillRounded,
  type Pen,
  type Rect,
  sans,
  setText,
  shown,
  snap,
  write,
} from "./pen.ts";

const TEXT = 10.5;
const LINE = 16;
/** Under this height, the x axis's labels give their room to the plot. */
const LOW_CHART = 48;

interface Axis {
  ticks: { value: number; text: string }[];
  /** The screen position of a value. */
  at(value: number): number;
}

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 12 });
const plain = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/** Short enough for an axis, and all in one style. */
function labelled(values: number[]) {
  const largest = Math.max(...values.map(Math.abs));
  const text = (value: number) =>
    largest >= 1e15 && value
      ? value.toExponential().replace("+", "")
      : largest >= 1e4
        ? compact.format(value)
        : String(value);
  return values.map((value) => ({ value, text: text(value) }));
}

/** The range of the x values (offset 0) or the y values (offset 1). */
function extent(chart: Chart, offset: 0 | 1) {
  let [low, high, whole] = [Infinity, -Infinity, true];
  for (const { points } of chart.series) {
    for (let i = offset; i < points.length; i += 2) {
      const value = points[i]!;
      if (!Number.isFinite(value)) continue;
      if (value < low) low = value;
      if (value > high) high = value;
      whole &&= Number.isInteger(value);
    }
  }
  return low > high ? { low: 0, high: 1, whole } : { low, high, whole };
}

function axis(
  low: number,
  high: number,
  whole: boolean,
  count: number,
  from: number,
  length: number,
): Axis {
  return {
    ticks: labelled(ticks(low, high, count).filter((tick) => !whole || Number.isInteger(tick))),
    at: (value) => from + ((value - low) / (high - low || 1)) * length,
  };
}

/** The smallest distance in x between one bar and the next. */
function barPitch({ points }: Series): number {
  let pitch = Infinity;
  for (let i = 2; i < points.length; i += 2)
    pitch = Math.min(pitch, Math.abs(points[i]! - points[i - 2]!) || pitch);
  return pitch < Infinity ? pitch : 1;
}

function axesOf(chart: Chart, body: Rect) {
  const bars = chart.series.filter((series) => series.style === "bars");
  const pitch = bars.length ? Math.min(...bars.map(barPitch)) : 0;
  const top = body.y + 8;
  const isLow = body.height < LOW_CHART;
  const height = Math.max(1, body.y + body.height - top - (isLow ? 6 : LINE + 4));

  const ys = extent(chart, 1);
  const fromZero = bars.length > 0 || ys.low < ys.high / 3 || ys.low === ys.high;
  const low = fromZero ? Math.min(0, ys.low) : ys.low;
  const high = Math.max(ys.high > low ? ys.high : low + 1, bars.length ? 0 : -Infinity);
  const rows = clamp(Math.round(height / 36), 2, 6);
  const y = axis(...nice(low, high, rows), ys.whole, rows, top + height, -height);

  const gutter = 14 + Math.max(3, ...y.ticks.map((tick) => tick.text.length)) * 6.5;
  const plot = { x: body.x + gutter, y: top, width: Math.max(1, body.width - gutter - 14), height };
  const xs = extent(chart, 0);
  const cursor = Number.isFinite(chart.cursor) ? chart.cursor : xs.low;
  const [first, last] = [
    Math.min(xs.low - pitch / 2, cursor),
    Math.max(xs.high + pitch / 2, cursor),
  ];
  const x = axis(first, last, xs.whole, clamp(plot.width / 70, 2, 10), plot.x, plot.width);
  return { plot, x, y, isLow, barWidth: (x.at(pitch) - x.at(0)) / Math.max(1, bars.length), bars };
}

type Axes = ReturnType<typeof axesOf>;

/** Calls back once for each run of points in one pixel column, with the run's range on screen. */
function eachColumn(
  { points }: Series,
  axes: Axes,
  visit: (x: number, least: number, most: number, last: number) => void,
) {
  for (let i = 0; i < points.length;) {
    const x = axes.x.at(points[i]!);
    let [least, most, last] = [Infinity, -Infinity, NaN];
    do {
      last = axes.y.at(points[i + 1]!);
      least = Math.min(least, last);
      most = Math.max(most, last);
      i += 2;
    } while (i < points.length && Math.abs(axes.x.at(points[i]!) - x) < 0.75);
    visit(x, least, most, last);
  }
}

function paintLine({ ctx }: Pen, series: Series, axes: Axes) {
  let previous = NaN;
  ctx.beginPath();
  eachColumn(series, axes, (x, least, most, last) => {
    if (Number.isNaN(previous)) ctx.moveTo(x, least);
    else if (series.style === "steps") ctx.lineTo(x, previous);
    if (least < most) for (const y of [least, most]) ctx.lineTo(x, y);
    ctx.lineTo(x, (previous = last));
  });
  ctx.lineJoin = ctx.lineCap = "round";
  ctx.lineWidth = series.points.length > axes.plot.width * 2 ? 1.25 : 1.75;
  ctx.stroke();
}

function paintBars(pen: Pen, series: Series, axes: Axes) {
  const { barWidth, bars } = axes;
  const base = axes.y.at(0);
  const width = clamp(snap(pen, barWidth * 0.8), 1, 48);
  const offset = (bars.indexOf(series) - (bars.length - 1) / 2) * barWidth - width / 2;
  eachColumn(series, axes, (x, least, most) => {
    const top = Math.min(base, least);
    pen.ctx.fillRect(snap(pen, x + offset), top, width, Math.max(base, most) - top);
  });
}

function paintDots({ ctx }: Pen, { points }: Series, axes: Axes) {
  const radius = clamp(30 / Math.sqrt(points.length), 1, 4);
  for (let i = 0; i < points.length; i += 2) {
    const x = axes.x.at(points[i]!);
    const y = axes.y.at(points[i + 1]!);
    if (radius === 1) ctx.fillRect(x - 1, y - 1, 2, 2);
    else {
      ctx.beginPath();
      ctx.arc(x, y, radius, 0, 2 * Math.PI);
      ctx.fill();
    }
  }
}

const PAINTERS = { line: paintLine, steps: paintLine, bars: paintBars, dots: paintDots };

function paintAxes(pen: Pen, chart: Chart, { plot, x, y, isLow }: Axes) {
  const { ctx, palette } = pen;
  const numbered = !(chart.secret && pen.hideSecrets);
  const baseline = plot.y + plot.height + LINE / 2 + 2;
  ctx.fillStyle = palette.line;
  for (const tick of y.ticks)
    ctx.fillRect(plot.x, snap(pen, y.at(tick.value)), plot.width, 1 / pen.ratio);

  setText(ctx, sans(TEXT), palette.dim, "right");
  const name = ellipsized(ctx, shown(pen, chart.xLabel), plot.width * 0.6);
  const right = plot.x + plot.width + 6;
  const nameStart = right - ctx.measureText(name).width - 6;
  if (!isLow) write(ctx, name, right, baseline, TEXT);
  if (!numbered) return;
  const crowded = plot.height < TEXT * y.ticks.length;
  for (const tick of y.ticks.filter((_, i) => !crowded || i % (y.ticks.length - 1) === 0)) {
    write(ctx, tick.text, plot.x - 6, y.at(tick.value), TEXT);
  }
  ctx.textAlign = "center";
  let free = -Infinity;
  for (const tick of isLow ? [] : x.ticks) {
    const half = ctx.measureText(tick.text).width / 2;
    if (x.at(tick.value) - half < free || x.at(tick.value) + half > nameStart) continue;
    write(ctx, tick.text, x.at(tick.value), baseline, TEXT);
    free = x.at(tick.value) + half + 6;
  }
}

/** The rest of the title's line: the series' names if there are several, and the y axis's. */
function paintKey(pen: Pen, chart: Chart, room: Rect) {
  const { ctx, palette } = pen;
  const y = room.y + room.height / 2;
  const named = chart.series.filter((series) => series.label);
  const entries =
    named.length > 1 ? named.map(({ label, paint }) => ({ text: shown(pen, label), paint })) : [];
  setText(ctx, sans(TEXT), palette.dim, "right");
  const total = entries.reduce((sum, { text }) => sum + ctx.measureText(text).width + 20, 0);
  const most = total > room.width ? room.width / entries.length - 20 : Infinity;
  let right = room.x + room.width;
  for (const entry of entries.toReversed()) {
    const text = ellipsized(ctx, entry.text, most);
    ctx.fillStyle = palette.dim;
    write(ctx, text, right, y, TEXT);
    right -= ctx.measureText(text).width + 20;
    fillRounded(
      ctx,
      { x: right + 8, y: y - 4, width: 8, height: 8 },
      2,
      palette.fill[entry.paint]!,
    );
  }
  setText(ctx, sans(TEXT), palette.dim, "left");
  const name = shown(pen, chart.yLabel);
  if (ctx.measureText(name).width <= right - room.x) write(ctx, name, room.x, y, TEXT);
}

export function paintChart(pen: Pen, chart: Chart, body: Rect, keyRoom: Rect) {
  const { ctx, palette } = pen;
  const axes = axesOf(chart, body);
  paintKey(pen, chart, keyRoom);
  clipped(ctx, body, () => {
    paintAxes(pen, chart, axes);
    if (Number.isFinite(chart.cursor)) {
      const { y, height } = axes.plot;
      const x = snap(pen, axes.x.at(chart.cursor));
      fillRounded(ctx, { x: x - 2.5, y: y - 7, width: 6, height: 6 }, 3, palette.ink);
      ctx.fillStyle = palette.dim;
      ctx.fillRect(x, y - 1, 1, height + 1);
    }
    for (const series of chart.series) {
      ctx.fillStyle = ctx.strokeStyle = palette.fill[series.paint]!;
      PAINTERS[series.style](pen, series, axes);
    }
  });
}

/** The values of each series at its point nearest to a screen position, one fact a line. */
export function readChart(chart: Chart, body: Rect, screenX: number): string {
  const { x } = axesOf(chart, body);
  const away = (value: number) => Math.abs(x.at(value) - screenX);
  const nearest = chart.series.flatMap(({ label, points }) => {
    let best = 0;
    for (let i = 2; i < points.length; i += 2) if (away(points[i]!) < away(points[best]!)) best = i;
    return points.length ? [{ label, x: points[best]!, y: points[best + 1]! }] : [];
  });
  const at = nearest.toSorted((a, b) => away(a.x) - away(b.x))[0]?.x;
  if (at === undefined) return "";
  const fact = (name: string, value: number) =>
    `${name}: ${chart.secret ? `\u0001${plain.format(value)}\u0002` : plain.format(value)}`;
  const values = nearest.filter((point) => point.x === at);
  return [
    fact(chart.xLabel || "x", at),
    ...values.map(({ label, y }) => fact(label || chart.yLabel || "y", y)),
  ].join("\n");
}
