import { batch, computed, signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Touches } from "./gestures.ts";
import { palettes, type ThemeName } from "./paint/palette.ts";
import { Picture } from "./Picture.tsx";
import { Playback } from "./playback.ts";
import "./player.css";
import type { Probe } from "./probe.ts";
import { Scrubber } from "./Scrubber.tsx";
import type { PlayerProps } from "./source.ts";
import { Stage } from "./stage.ts";
import { Brushes, ViewTools, ZOOM_STEP } from "./Tools.tsx";
import { Transport } from "./Transport.tsx";
import { Counters, LegendAndCaption } from "./Words.tsx";

const pageTheme = (): ThemeName =>
  document.documentElement.dataset.theme === "dark" ? "dark" : "light";
const theme = signal(pageTheme());
new MutationObserver(() => (theme.value = pageTheme())).observe(document.documentElement, {
  attributeFilter: ["data-theme"],
});

/** The player's state, which lasts from one story to the next, and is fed its props as signals. */
function usePlayerState(props: PlayerProps) {
  const source = useSignal(props.source);
  const continuity = useSignal(props.continuity);
  const hideSecrets = useSignal(props.hideSecrets);
  const brush = useSignal(-1);
  const { step, selected } = props;
  const { stage, playback } = useMemo(() => {
    const look = computed(() => ({
      palette: palettes[theme.value],
      hideSecrets: hideSecrets.value,
    }));
    return {
      stage: new Stage({ source, continuity, look, step, selected }),
      playback: new Playback(
        step,
        computed(() => source.value.outline),
      ),
    };
  }, [step, selected]);

  batch(() => {
    if (continuity.peek() !== props.continuity) {
      playback.reset();
      brush.value = -1;
      stage.enlarged.value = 0;
    }
    source.value = props.source;
    continuity.value = props.continuity;
    hideSecrets.value = props.hideSecrets;
  });
  useLayoutEffect(() => () => playback.pause(), [playback]);
  return { stage, playback, brush };
}

export function Player(props: PlayerProps) {
  const { source, title, hideSecrets, editing, onPick } = props;
  const { stage, playback, brush } = usePlayerState(props);
  const { rig } = stage;
  const { palette } = stage.inputs.look.value;
  const { brushes } = source.outline;
  const root = useRef<HTMLDivElement>(null);
  const dialog = useSignal<ComponentChildren>(undefined);

  const painting = editing && brushes[brush.value];
  const touches = (probe: Probe): Touches => ({
    pick: (place) => void probe.inspect(place).then((found) => found && onPick?.(found)),
    paint: painting && ((cell, startsStroke) => editing.paint(cell, brush.value, startsStroke)),
  });

  const toggleFullScreen = () =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : root.current!.requestFullscreen());

  async function openExport() {
    playback.pause();
    try {
      const { ExportDialog } = await import("../export/ExportDialog.tsx");
      dialog.value = (
        <ExportDialog stage={stage} title={title} onClose={() => (dialog.value = undefined)} />
      );
    } catch {
      dialog.value = (
        <p class="player-tip player-fault" role="alert">
          Export could not be loaded. Check the connection and reload the page.
        </p>
      );
    }
  }

  const shortcuts: Record<string, () => void> = {
    " ": () => playback.toggle(),
    k: () => playback.toggle(),
    ",": () => playback.goBy(-1),
    ".": () => playback.goBy(1),
    arrowleft: () => playback.goBy(-1),
    arrowright: () => playback.goBy(1),
    home: () => playback.go(0),
    end: () => playback.go(playback.last),
    "[": () => playback.goToMoment(-1),
    "]": () => playback.goToMoment(1),
    "+": () => rig.zoomBy(ZOOM_STEP),
    "=": () => rig.zoomBy(ZOOM_STEP),
    "-": () => rig.zoomBy(1 / ZOOM_STEP),
    "0": () => rig.reset(),
    c: () => rig.toggleFollowing(),
    p: () => stage.enlargeNext(),
    f: toggleFullScreen,
    escape: () => (brush.value = -1),
  };

  function onKeyDown(event: KeyboardEvent) {
    const target = event.target as Element;
    const key = event.key.toLowerCase();
    const isOwn =
      target.closest("dialog, select, input:not([type=range])") ||
      (key === " " && target.matches("button"));
    if (isOwn || event.defaultPrevented) return;
    // AltGr, which some keyboards need for brackets, comes as Ctrl and Alt together.
    const command = event.metaKey || event.ctrlKey !== event.altKey;
    const action = !command ? shortcuts[key] : key === "z" && !event.shiftKey && editing?.undo;
    if (!action) return;
    event.preventDefault();
    action();
  }

  return (
    <div class="player" ref={root} style={{ background: palette.ground }} onKeyDown={onKeyDown}>
      <div class="player-grid">
        <Counters stage={stage} />
        <Picture stage={stage} title={title} touches={touches} />
        <LegendAndCaption stage={stage} playing={playback.playing.value} />
        <Scrubber outline={source.outline} playback={playback} hideSecrets={hideSecrets} />
        <Transport playback={playback} hideSecrets={hideSecrets} />
        {editing && brushes.length > 0 && (
          <Brushes brushes={brushes} chosen={brush} palette={palette} undo={editing.undo} />
        )}
        <ViewTools
          stage={stage}
          onExport={() => void openExport()}
          onFullScreen={toggleFullScreen}
        />
      </div>
      {dialog.value}
    </div>
  );
}
