import { type Signal, useComputed } from "@preact/signals";
import type { Outline } from "../../../wasm/puzzlescope.mjs";
import { IconButton } from "./IconButton.tsx";
import { mainWorld } from "./paint/layout.ts";
import type { Palette } from "./paint/palette.ts";
import { type Rig, TURN_STEP } from "./rig.ts";
import { UNTURNED } from "./source.ts";
import type { Stage } from "./stage.ts";
import { Swatch } from "./Words.tsx";

export const ZOOM_STEP = 1.6;

interface ViewProps {
  stage: Stage;
  onExport: () => void;
  onFullScreen: () => void;
}

export function ViewTools({ stage, onExport, onFullScreen }: ViewProps) {
  const { rig } = stage;
  const fitted = useComputed(() => rig.goal.value.zoom === 1).value;
  const turned = useComputed(() => rig.angle.value !== UNTURNED).value;
  const blank = useComputed(() => !stage.shot.value).value;
  const following = rig.following.value;
  const canFollow = useComputed(() =>
    Boolean(stage.shot.value && mainWorld(stage.shot.value.scene).focus),
  ).value;
  return (
    <div class="player-tools">
      <IconButton
        icon="follow"
        label="Follow"
        hint="C"
        pressed={following}
        idle={!canFollow && !following}
        onClick={() => rig.toggleFollowing()}
      />
      <IconButton
        icon="minus"
        label="Zoom out"
        hint="-"
        idle={fitted}
        onClick={() => rig.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        icon="plus"
        label="Zoom in"
        hint="+"
        idle={blank}
        onClick={() => rig.zoomBy(ZOOM_STEP)}
      />
      <IconButton
        icon="fit"
        label="Fit"
        hint="0"
        idle={fitted && !turned}
        onClick={() => rig.reset()}
      />
      {document.fullscreenEnabled && (
        <IconButton icon="full" label="Full screen" hint="F" onClick={onFullScreen} />
      )}
      <IconButton
        icon="save"
        label="Export"
        hint="picture, GIF or video"
        idle={blank}
        onClick={onExport}
      />
    </div>
  );
}

const TURNS = [
  ["back", "Turn left", -1, 0],
  ["up", "Tilt up", 0, -1],
  ["down", "Tilt down", 0, 1],
  ["forward", "Turn right", 1, 0],
] as const;

export function TurnPad({ rig }: { rig: Rig }) {
  return (
    <div class="player-turns" role="group" aria-label="Turn the picture">
      {TURNS.map(([icon, label, across, down]) => (
        <IconButton
          icon={icon}
          label={label}
          hint="or drag the picture"
          onClick={() => rig.turn(across * TURN_STEP, down * TURN_STEP)}
        />
      ))}
    </div>
  );
}

interface BrushProps {
  brushes: Outline["brushes"];
  /** The index of the brush in hand, or -1. */
  chosen: Signal<number>;
  palette: Palette;
  undo: (() => void) | undefined;
}

export function Brushes({ brushes, chosen, palette, undo }: BrushProps) {
  return (
    <div class="player-brushes" role="group" aria-label="Paint on the picture">
      <span>Paint</span>
      <div>
        {brushes.map(({ label, paint }, index) => (
          <button
            type="button"
            aria-pressed={chosen.value === index}
            onClick={() => (chosen.value = chosen.value === index ? -1 : index)}
          >
            <Swatch colours={[palette.fill[paint]!]} />
            {label}
          </button>
        ))}
      </div>
      <IconButton icon="undo" label="Undo" hint="Ctrl+Z" idle={!undo} onClick={() => undo?.()} />
    </div>
  );
}
