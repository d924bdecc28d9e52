import { useSignal } from "@preact/signals";
import { IconButton } from "./IconButton.tsx";
import { type Playback, SPEEDS } from "./playback.ts";
import { withoutSecrets } from "./secrets.ts";
import type { Numbering } from "./timeline.ts";

interface Props {
  playback: Playback;
  numbering: Numbering;
  hideSecrets: boolean;
}

function StepBox({ playback, numbering }: Omit<Props, "hideSecrets">) {
  const { inPercent, last, numberOf, stepOf } = numbering;
  const name = inPercent ? "Go to per cent" : "Go to step";
  const typed = useSignal<string | undefined>(undefined);
  function commit() {
    const digits = typed.value?.replaceAll(/[\s,%]/g, "");
    if (digits && /^-?\d+$/.test(digits)) playback.go(stepOf(Number(digits)));
    typed.value = undefined;
  }
  return (
    <span class="player-position">
      <input
        aria-label={name}
        title={name}
        inputMode="numeric"
        autoComplete="off"
        style={{ width: `${String(last).length + (inPercent ? 4 : 2.5)}ch` }}
        value={typed.value ?? `${numberOf(playback.step.value)}${inPercent ? "%" : ""}`}
        onFocus={({ currentTarget }) => {
          playback.pause();
          currentTarget.select();
        }}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={commit}
        onBlur={commit}
      />
      {!inPercent && <span>/ {last}</span>}
    </span>
  );
}

export function Transport({ playback, numbering, hideSecrets }: Props) {
  const playing = playback.playing.value;
  const step = playback.step.value;
  function momentButton(direction: 1 | -1) {
    const moment = playback.moment(direction);
    return (
      <IconButton
        icon={direction > 0 ? "next" : "previous"}
        label={`${direction > 0 ? "Next" : "Previous"} key moment`}
        hint={moment && withoutSecrets(moment.label, hideSecrets)}
        idle={!moment}
        onClick={() => playback.goToMoment(direction)}
      />
    );
  }
  return (
    <div class="player-transport">
      {momentButton(-1)}
      <IconButton
        icon="back"
        label="Step back"
        hint=","
        idle={step === 0}
        onClick={() => playback.goBy(-1)}
      />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        hint="Space"
        class="player-play"
        onClick={() => playback.toggle()}
      />
      <IconButton
        icon="forward"
        label="Step forward"
        hint="."
        idle={step >= playback.last}
        onClick={() => playback.goBy(1)}
      />
      {momentButton(1)}
      <StepBox playback={playback} numbering={numbering} />
      <select
        aria-label="Speed"
        title="Speed: steps a second, or a multiple of the usual pace"
        value={playback.speed.value}
        onChange={({ currentTarget }) => (playback.speed.value = currentTarget.selectedIndex)}
      >
        {SPEEDS.map(({ label }, index) => (
          <option value={index}>{label}</option>
        ))}
      </select>
    </div>
  );
}
