// The module's interface. Every function is synchronous and returns plain data.
//
// `settings` is always a string of space-separated KEY=VALUE pairs.
// In any text of a story, a span between U+0001 and U+0002 gives an answer away.

export interface SettingInfo {
  key: string;
  label: string;
  /** Settings that share a group belong in one block, such as one spell's numbers. */
  group: string;
  kind: "number" | "text";
  /** Numbers travel as decimal text, since they can pass 2^53. */
  fallback: string;
  min: string;
  max: string;
  /** When not empty, the text is a comma-separated sequence of these words. */
  words: string[];
}

export interface PuzzleInfo {
  year: number;
  day: number;
  title: string;
  summary: string;
  parts: 1 | 2;
  settings: SettingInfo[];
}

/** Bad input. Line and column count from 1 in the text as given; both are 0 for a bad setting. */
export interface InputFault {
  line: number;
  column: number;
  message: string;
}

export interface Solution {
  /** The answer, "none" or "undecided". Empty after an error, or where there is no such part. */
  part1: string;
  part2: string;
  /** Why a part is "none" or "undecided". */
  reason1: string;
  reason2: string;
  /** Settings that were guessed from the text, as KEY=VALUE pairs. */
  guessed: string;
  error: InputFault | undefined;
}

/** Called during a long `solve`. `part1` is empty until that part is known. */
export type ProgressListener = (fraction: number, part1: string) => void;

export interface Detection {
  /** Best first. */
  candidates: { year: number; day: number }[];
  /** Whether the first candidate can be taken without asking. */
  sure: boolean;
  /** With no candidate: the puzzle whose parser got furthest, if any got far. */
  nearest: { year: number; day: number } | undefined;
  /** The likely cause when there is no candidate. */
  message: string;
}

export interface TrickyCase {
  name: string;
  catches: string;
  text: string;
  settings: string;
}

/**
 * A colour by its meaning. 0 to 31 are the roles below, 32 to 43 twelve distinct categories,
 * 64 to 127 the heat ramp and 128 to 191 the cool ramp, each from low to high.
 *
 * 0 clear, 1 floor, 2 wall, 3 ink, 4 muted, 5 visited, 6 frontier, 7 best, 8 start, 9 goal,
 * 10 actor, 11 item, 12 good, 13 bad, 14 first, 15 second (two things to tell apart), 16 focus.
 */
export type Paint = number;

/** Cell (x, y) covers the square from (x, y) to (x + 1, y + 1). */
export interface Cells {
  width: number;
  height: number;
  paints: Uint8Array;
  /** One ASCII character a cell (0 for none), shown when there is room. May be empty. */
  glyphs: Uint8Array;
}

/** A drawing in its own units, y downwards, scaled alike on both axes. */
export interface World {
  kind: "world";
  width: number;
  height: number;
  cells: Cells | undefined;
  /**
   * Ten numbers a mark, painted in order: shape, paint, opacity, id, text, x, y, x2, y2, size.
   * Marks with the same id (not 0) in neighbouring steps are one thing moving.
   * `text` indexes `texts`, or is -1. Shapes:
   *
   * - 0 line, 1 arrow, 2 curve (bowed to its left): (x, y) to (x2, y2), `size` thick
   * - 3 box: filled, corners (x, y) and (x2, y2), corner radius `size`, any text centred to fit
   * - 4 outline: the same rectangle stroked `size` thick
   * - 5 disc, 6 ring: centre (x, y), radius `size`, any text centred to fit
   * - 7 pointer: an arrowhead of radius `size` at (x, y), aimed at (x2, y2)
   * - 8 wedge: the quarter of the square of side `size` centred on (x, y) that faces (x2, y2)
   * - 9 label: monospaced text `size` high, centred on y, left out when too small to read;
   *   x2 is -1 to start at x, 0 to centre on it, 1 to end there
   * - 10 tag: text of a fixed screen size on a small plate that points at (x, y)
   * - 11 polygon: filled, even-odd; `size` is a shade from -1 (much darker) to 1 (much lighter)
   * - 12 path: stroked `size` thick with round joins, never thinner than a hairline
   *
   * For a polygon or a path, x2 is the index of its first pair in `points`, y2 is the number of
   * pairs, and (x, y) is its first point.
   */
  marks: Float32Array;
  /** x, y pairs, for polygons and paths. */
  points: Float32Array;
  texts: string[];
  /** What a following camera keeps in view. */
  focus: { x: number; y: number } | undefined;
  /** Whether this main pane shows a solid, which `scene` can project from other angles. */
  turnable: boolean;
}

/** Radians added to the story's own angle. */
export interface ViewAngle {
  /** More turns the solid's near side to the right. */
  yaw: number;
  /** More looks from higher up. */
  pitch: number;
}

export interface Series {
  label: string;
  paint: Paint;
  style: "line" | "steps" | "bars" | "dots";
  /** x, y pairs. */
  points: Float64Array;
}

export interface Chart {
  kind: "chart";
  xLabel: string;
  yLabel: string;
  series: Series[];
  /** The x of the present step, or NaN. */
  cursor: number;
  /** Whether its numbers give an answer away. */
  secret: boolean;
}

export interface Listing {
  kind: "listing";
  lines: { text: string; paint: Paint }[];
  /** The line to highlight and keep in view, or -1. */
  current: number;
}

/** The first pane is the main one: always a world, and the one that zooms. */
export type Pane = { title: string; slot: "main" | "side" | "below" } & (World | Chart | Listing);

export interface Scene {
  caption: string;
  counters: { label: string; value: string }[];
  /** A paint on a ramp stands for the whole ramp, and a category for all categories. */
  legend: { label: string; paint: Paint }[];
  panes: Pane[];
}

export interface Column {
  name: string;
  numeric: boolean;
  /** Whether its cells give an answer away. */
  secret: boolean;
}

export interface TableInfo {
  title: string;
  columns: Column[];
  rows: number;
  /** Whether the puzzle gives the rows an order. */
  ordered: boolean;
}

export interface Chapter {
  title: string;
  /** 1 or 2, or 0 for a chapter of neither part. */
  part: number;
  first: number;
  steps: number;
}

export interface Outline {
  /** A few sentences on the method, with this input's numbers. */
  method: string;
  /** Steps count from 0 through all chapters. */
  steps: number;
  chapters: Chapter[];
  /** In step order. */
  keyMoments: { step: number; label: string }[];
  /** The step to show at rest. */
  poster: number;
  tables: TableInfo[];
  /** What can be painted on the main pane. Empty when the puzzle cannot be edited so. */
  brushes: { label: string; paint: Paint }[];
  /** Whether `gridText` and `compareGrid` apply. */
  hasGrid: boolean;
}

/** A rectangle of the main pane's cells. */
export interface CellWindow {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Inspection {
  /** One fact a line; empty when nothing is there. */
  text: string;
  /** The table row about this place, or -1 for both. */
  table: number;
  row: number;
}

export interface TableQuery {
  table: number;
  /** -1 keeps the table's own order. */
  sortColumn: number;
  descending: boolean;
  /** Keeps rows in which some cell contains this text, whatever its case. */
  filter: string;
}

export interface TablePage {
  /** Rows that pass the filter. */
  total: number;
  /** Each row ends in a newline, and tabs part its cells. No cell holds either. */
  text: string;
  /** Four numbers a row: its index in the table, its step (or -1), and its x and y (or NaN). */
  links: Float64Array;
}

/** A known mistake that gives the checked answer. Fields that do not apply are -1. */
export interface Lead {
  text: string;
  table: number;
  row: number;
  chapter: number;
  /** Counted from the chapter's first step. */
  step: number;
}

export interface Verdict {
  /** "unknown": the part has no answer to compare with. "invalid": the text is not an answer. */
  kind: "right" | "high" | "low" | "different" | "unknown" | "invalid";
  message: string;
  leads: Lead[];
}

export interface Comparison {
  kind: "same" | "different" | "invalid";
  message: string;
  /** The first row that differs, or -1. */
  row: number;
  /** The centre of the first cell that differs, or NaN. */
  x: number;
  y: number;
}

export interface Puzzlescope {
  /** The most bytes an input may have. */
  maxInputBytes: number;
  catalogue(): PuzzleInfo[];
  solve(year: number, day: number, bytes: Uint8Array, settings: string): Solution;
  onProgress(listener: ProgressListener | undefined): void;
  /** `fileName` may be empty. It settles what the text leaves open. */
  detect(bytes: Uint8Array, fileName: string): Detection;
  /** A file's bytes as the text to show in an editor: UTF-16 decoded, nothing else changed. */
  decode(bytes: Uint8Array): string;
  /** `scale` is 1 for the size of a real input, and at most 100. */
  sample(year: number, day: number, seed: number, scale: number): string;
  trickyCases(year: number, day: number): TrickyCase[];
  check(
    year: number,
    day: number,
    bytes: Uint8Array,
    settings: string,
    part: number,
    answer: string,
  ): Verdict;

  /**
   * Builds the story that the functions below read, in place of the last one.
   * Gives undefined for an input that `solve` refuses.
   */
  openStory(year: number, day: number, bytes: Uint8Array, settings: string): Outline | undefined;
  /** With a window (of at most 4096 cells), the main pane gets those cells' close-up detail. */
  scene(step: number, window: CellWindow | undefined, view?: ViewAngle): Scene;
  /** What is at a point of the main pane. */
  inspect(step: number, x: number, y: number, view?: ViewAngle): Inspection;
  /** The whole input with one cell painted, or "" when that changes nothing. */
  paintCell(step: number, x: number, y: number, brush: number): string;
  tablePage(query: TableQuery, offset: number, count: number): TablePage;
  /** Where a row stands under a query, or -1 when it is filtered out. */
  rowPosition(query: TableQuery, row: number): number;
  gridText(step: number): string;
  /** `theirs` has one value a line. */
  compareColumn(table: number, column: number, theirs: Uint8Array): Comparison;
  compareGrid(step: number, theirs: Uint8Array): Comparison;
}

export default function createPuzzlescope(options?: object): Promise<Puzzlescope>;
