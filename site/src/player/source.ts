import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type {
  CellWindow,
  Inspection,
  Outline,
  Scene,
  ViewAngle,
} from "../../../wasm/puzzlescope.mjs";

/** One opened story. Its calls give undefined once a newer story has replaced it. */
export interface StorySource {
  outline: Outline;
  scene(step: number, window: CellWindow | undefined, view?: ViewAngle): Promise<Scene | undefined>;
  inspect(step: number, x: number, y: number, view?: ViewAngle): Promise<Inspection | undefined>;
}

export const UNTURNED: ViewAngle = { yaw: 0, pitch: 0 };

/** The last argument of `scene` and `inspect`, which a story at its own angle does without. */
export const viewArgument = (angle: ViewAngle): [ViewAngle?] =>
  angle.yaw || angle.pitch ? [angle] : [];

export interface Place {
  x: number;
  y: number;
}

export interface PlayerProps {
  source: StorySource;
  /** Names the picture to screen readers and in exported files. */
  title: string;
  /** Stories with the same key are edits of one input, and keep the camera and the brush. */
  continuity: string;
  /** The page and the player both move it. */
  step: Signal<number>;
  /** A place to ring in the main pane and bring into view. */
  selected: Signal<Place | undefined>;
  /** Masks what gives an answer away, the numbers of steps included. */
  hideSecrets: boolean;
  /** What to show in place of a part's chapters, if anything. Part 0 is chapters of neither. */
  covered?: (part: number) => ComponentChildren | undefined;
  /** A click or tap on the main pane. */
  onPick?: (inspection: Inspection) => void;
  /** Absent where the input cannot be edited. `startsStroke` is false for the rest of a drag. */
  editing?: {
    paint(place: Place, brush: number, startsStroke: boolean): void;
    undo: (() => void) | undefined;
  };
}
