// A scene's words. Each has a box of fixed height, so nothing moves as they change.

import { useRef } from "preact/hooks";
import type { Paint } from "../../../wasm/puzzlescope.mjs";
import { type Palette, swatchColours } from "./paint/palette.ts";
import { withoutSecrets } from "./secrets.ts";
import type { Stage } from "./stage.ts";

export function Swatch({ palette, paint }: { palette: Palette; paint: Paint }) {
  return (
    <span class="player-swatch">
      {swatchColours(palette, paint).map((background) => (
        <i style={{ background }} />
      ))}
    </span>
  );
}

/** It keeps the width of its longest value so far, so its neighbours do not jitter. */
function Counter({ label, value }: { label: string; value: string }) {
  const longest = useRef(0);
  longest.current = Math.max(longest.current, value.length);
  return (
    <div>
      <dt>{label}</dt>
      <dd style={{ minWidth: `${longest.current * 0.92}ch` }}>{value}</dd>
    </div>
  );
}

export function Counters({ stage }: { stage: Stage }) {
  const { hideSecrets } = stage.inputs.look.value;
  return (
    <dl class="player-counters" tabIndex={0}>
      {stage.shot.value?.scene.counters.map(({ label, value }) => (
        <Counter
          key={label}
          label={withoutSecrets(label, hideSecrets)}
          value={withoutSecrets(value, hideSecrets)}
        />
      ))}
    </dl>
  );
}

export function Legend({ stage }: { stage: Stage }) {
  const { palette, hideSecrets } = stage.inputs.look.value;
  return (
    <ul class="player-legend" aria-label="Legend" tabIndex={0}>
      {stage.shot.value?.scene.legend.map(({ label, paint }) => (
        <li>
          <Swatch palette={palette} paint={paint} />
          {withoutSecrets(label, hideSecrets)}
        </li>
      ))}
    </ul>
  );
}

export function Caption({ stage, playing }: { stage: Stage; playing: boolean }) {
  const shot = stage.shot.value;
  const { hideSecrets } = stage.inputs.look.value;
  const moment = !playing && shot?.source.outline.keyMoments.find(({ step }) => step === shot.step);
  return (
    <p class="player-caption" tabIndex={0} aria-live={playing ? "off" : "polite"}>
      {moment && <b>{withoutSecrets(moment.label, hideSecrets)} </b>}
      {withoutSecrets(shot?.scene.caption ?? "", hideSecrets)}
    </p>
  );
}
