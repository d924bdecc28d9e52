import { useRef } from "preact/hooks";
import { swatchColours } from "./paint/palette.ts";
import { withoutSecrets } from "./secrets.ts";
import type { Stage } from "./stage.ts";
import { useSteadyHeight } from "./steady.ts";

export function Swatch({ colours }: { colours: string[] }) {
  return (
    <span class="player-swatch">
      {colours.map((background) => (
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
  const box = useSteadyHeight<HTMLDListElement>(stage);
  return (
    <dl class="player-counters" ref={box}>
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

export function LegendAndCaption({ stage, playing }: { stage: Stage; playing: boolean }) {
  const shot = stage.shot.value;
  const { palette, hideSecrets } = stage.inputs.look.value;
  const { legend = [], caption = "" } = shot?.scene ?? {};
  const moment = !playing && shot?.source.outline.keyMoments.find(({ step }) => step === shot.step);
  const box = useSteadyHeight<HTMLDivElement>(stage);
  return (
    <div class="player-words" ref={box}>
      <ul class="player-legend" aria-label="Legend">
        {legend.map(({ label, paint }) => (
          <li>
            <Swatch colours={swatchColours(palette, paint, legend)} />
            {withoutSecrets(label, hideSecrets)}
          </li>
        ))}
      </ul>
      <p class="player-caption" aria-live={playing ? "off" : "polite"}>
        {moment && <b>{withoutSecrets(moment.label, hideSecrets)} </b>}
        {withoutSecrets(caption, hideSecrets)}
      </p>
    </div>
  );
}
