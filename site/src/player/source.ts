import type { Signal } from "@preact/signals";
import type { CellWindow, Inspection, Outline, Scene } from "../../../wasm/puzzlescope.mjs";

/** One opened story. Its calls give undefined once a newer story has replaced it. */
export interface StorySource {
  outline: Outline;
  scene(step: number, window: CellWindow | undefined): Promise<Scene | undefined>;
  inspect(step: number, x: number, y: number): Promise<Inspection | undefined>;
}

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
  hideSecrets: boolean;
  /** A click or tap on the main pane. */
  onPick?: (inspection: Inspection) => void;
  /** Absent where the input cannot be edited. `startsStroke` is false for the rest of a drag. */
  editing?: {
    paint(place: Place, brush: number, startsStroke: boolean): void;
    undo: (() => void) | undefined;
  };
}
