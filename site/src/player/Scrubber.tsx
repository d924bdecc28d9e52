import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { chapterAt, type ShownOutline } from "./cover.ts";
import type { Playback } from "./playback.ts";
import { withoutSecrets } from "./secrets.ts";
import { type Numbering, trackOf } from "./timeline.ts";

/** Key moments closer together than one part in this many of the track share a mark. */
const MARK_SLOTS = 120;
const CROWD = 30;
/** How near to a key moment's mark, in pixels, a press lands on it. */
const SNAP = { mouse: 5, finger: 20 };

const percent = (share: number) => `${share * 100}%`;

interface Props {
  outline: ShownOutline;
  numbering: Numbering;
  playback: Playback;
  hideSecrets: boolean;
}

/**
 * The slider is a native one, for keyboards and screen readers. It is unseen and ignores the
 * pointer, because its scale is even and the track's gives short chapters room.
 */
export function Scrubber({ outline, numbering, playback, hideSecrets }: Props) {
  const track = useMemo(() => trackOf(outline), [outline]);
  const marks = useMemo(() => {
    const all = outline.keyMoments.map((moment) => ({
      ...moment,
      share: track.shareAt(moment.step),
    }));
    return [...new Map(all.map((mark) => [Math.round(mark.share * MARK_SLOTS), mark])).values()];
  }, [outline, track]);
  const ticks = useMemo(
    () => marks.map(({ share }) => <i style={{ left: percent(share) }} />),
    [marks],
  );
  const rail = useRef<HTMLDivElement>(null);
  const dragging = useRef(false);
  /** Where a press landed on a key moment, until it has moved far enough to be a drag. */
  const snappedAt = useRef<number | undefined>(undefined);
  const hovered = useSignal<(typeof marks)[number] | undefined>(undefined);

  function onPointer(event: PointerEvent) {
    const { left, width } = rail.current!.getBoundingClientRect();
    const share = (event.clientX - left) / width;
    const snap = event.pointerType === "touch" ? SNAP.finger : SNAP.mouse;
    const away = (mark: { share: number }) => Math.abs(mark.share - share) * width;
    // Past the track's ends, the first and last steps win.
    const reachable = share > 0 && share < 1 ? marks.filter((mark) => away(mark) < snap) : [];
    const [near] = reachable.toSorted((a, b) => away(a) - away(b));
    hovered.value = dragging.current ? undefined : near;
    if (Math.abs(event.clientX - snappedAt.current!) > snap / 2) snappedAt.current = undefined;
    if (dragging.current && snappedAt.current === undefined) playback.go(track.stepAt(share));
    if (event.type !== "pointerdown" || event.button) return;
    event.preventDefault();
    const slider = event.currentTarget as HTMLElement;
    slider.focus({ preventScroll: true, focusVisible: false });
    slider.setPointerCapture(event.pointerId);
    dragging.current = true;
    snappedAt.current = near && event.clientX;
    playback.go(near?.step ?? track.stepAt(share));
  }

  const step = playback.step.value;
  const here = track.shareAt(step);
  const chapter = chapterAt(outline, step);
  const hint = hovered.value;
  const number = numbering.numberOf(step);
  const position = numbering.inPercent ? `${number}%` : `${number} of ${numbering.last}`;

  /** In a short story, one per cent more can be the same step, and a key must still move. */
  function slideTo(wanted: number) {
    const target = numbering.stepOf(wanted);
    playback.go(target === step ? step + Math.sign(wanted - number) : target);
  }

  return (
    <div class="player-scrubber">
      <div class="player-chapters" role="group" aria-label="Chapters">
        {track.segments.map(({ title, first, start, width }) => (
          <button
            type="button"
            style={{ left: percent(start), maxWidth: percent(width) }}
            title={withoutSecrets(title, hideSecrets)}
            aria-current={first === chapter?.first}
            onClick={() => playback.go(first)}
          >
            {withoutSecrets(title, hideSecrets)}
          </button>
        ))}
      </div>
      <div class="player-track" ref={rail}>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${position}, ${withoutSecrets(chapter?.title ?? "", hideSecrets)}`}
          min={0}
          max={numbering.last}
          value={number}
          onInput={({ currentTarget: slider }) => {
            if (dragging.current) slider.valueAsNumber = numbering.numberOf(playback.step.value);
            else slideTo(slider.valueAsNumber);
          }}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onPointerLeave={() => (hovered.value = undefined)}
          onLostPointerCapture={() => (dragging.current = false)}
        />
        {track.segments.map(({ start, width }) => (
          <span
            style={{
              left: percent(start),
              width: percent(width),
              "--done": percent((here - start) / width),
            }}
          />
        ))}
        <div class={marks.length > CROWD ? "crowded" : ""}>{ticks}</div>
        <b style={{ left: percent(here) }} />
        {hint && (
          <div
            class="player-tip"
            style={{ left: percent(hint.share), translate: `${percent(-hint.share)} -100%` }}
          >
            {withoutSecrets(hint.label, hideSecrets)}
          </div>
        )}
      </div>
    </div>
  );
}
