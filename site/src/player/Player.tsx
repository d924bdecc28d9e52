import { batch, computed, signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { chapterAt, covering } from "./cover.ts";
import type { Touches } from "./gestures.ts";
import { palettes, type ThemeName } from "./paint/palette.ts";
import { Picture } from "./Picture.tsx";
import { Playback } from "./playback.ts";
import "./player.css";
import type { Probe } from "./probe.ts";
import { Scrubber } from "./Scrubber.tsx";
import type { PlayerProps } from "./source.ts";
import { Stage } from "./stage.ts";
import { numberingOf } from "./timeline.ts";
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
  const parts = [0, 1, 2].filter((part) => props.covered?.(part));
  const shown = useMemo(() => covering(props.source.outline, parts), [props.source, parts.join()]);
  const outline = useSignal(shown);
  const brush = useSignal(-1);
  const { step, selected } = props;
  const { stage, playback } = useMemo(() => {
    const look = computed(() => ({
      palette: palettes[theme.value],
      hideSecrets: hideSecrets.value,
    }));
    const made = new Stage({ source, outline, continuity, look, step, selected });
    return { stage: made, playback: new Playback(step, outline, (now) => made.isReady(now)) };
  }, [step, selected]);

  batch(() => {
    if (continuity.peek() !== props.continuity) {
      playback.reset();
      brush.value = -1;
      stage.enlarged.value = 0;
    }
    source.value = props.source;
    outline.value = shown;
    continuity.value = props.continuity;
    hideSecrets.value = props.hideSecrets;
  });
  useLayoutEffect(() => {
    // Nobody watches from behind a dialog, and one that shares the step needs it to stay.
    const onFocus = ({ target }: Event) =>
      target instanceof Element && target.closest("dialog") && playback.pause();
    addEventListener("focusin", onFocus);
    return () => {
      removeEventListener("focusin", onFocus);
      playback.pause();
    };
  }, [playback]);
  return { stage, playback, brush, outline: shown };
}

export function Player(props: PlayerProps) {
  const { step, title, hideSecrets, editing, onPick } = props;
  const { stage, playback, brush, outline } = usePlayerState(props);
  const { rig } = stage;
  const { palette } = stage.inputs.look.value;
  const { brushes } = outline;
  const numbering = useMemo(() => numberingOf(outline, hideSecrets), [outline, hideSecrets]);
  const chapter = chapterAt(outline, step.value);
  const cover = chapter?.covered && props.covered?.(chapter.part);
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
      const shot = stage.shot.peek();
      dialog.value = shot && (
        <ExportDialog
          stage={stage}
          shot={shot}
          title={title}
          onClose={() => (dialog.value = undefined)}
        />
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
    // Some keyboards need Option for brackets, or AltGr, which comes as Ctrl and Alt together.
    const composed = event.altKey && /^[^\w ]$/.test(key);
    const command = event.metaKey || (!composed && (event.ctrlKey || event.altKey));
    const action = !command
      ? shortcuts[key]
      : key === "z" && !event.altKey && !event.shiftKey && editing?.undo;
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** A clicked button would keep the focus, and so take Space. Safari would give it to none. */
  function onClick({ target, detail }: MouseEvent) {
    const clicked = detail > 0 && (target as Element).closest("button");
    if (clicked && !clicked.closest("dialog")) root.current!.focus({ preventScroll: true });
  }

  return (
    <div
      class="player"
      ref={root}
      tabIndex={-1}
      style={{ background: palette.ground }}
      onKeyDown={onKeyDown}
      onClickCapture={onClick}
    >
      <div class="player-grid">
        {cover ? (
          <div class="player-cover">
            <div>{cover}</div>
          </div>
        ) : (
          <>
            <Counters stage={stage} />
            <Picture stage={stage} title={title} touches={touches} />
            <LegendAndCaption stage={stage} playing={playback.playing.value} />
          </>
        )}
        <Scrubber
          outline={outline}
          numbering={numbering}
          playback={playback}
          hideSecrets={hideSecrets}
        />
        <Transport playback={playback} numbering={numbering} hideSecrets={hideSecrets} />
        {editing && !cover && brushes.length > 0 && (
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
