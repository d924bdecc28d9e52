import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { createGestures, type Touches } from "./gestures.ts";
import { toScreen } from "./paint/camera.ts";
import { clamp, contains, inset } from "./paint/pen.ts";
import { Probe } from "./probe.ts";
import { TURN_STEP } from "./rig.ts";
import { withoutSecrets } from "./secrets.ts";
import type { Place } from "./source.ts";
import type { Stage } from "./stage.ts";
import { TurnPad } from "./Tools.tsx";

const TRANSCRIPT_LINES = 60;
const TIP_GAP = 20;
const PAGE_KEYS: Record<string, number> = { PageUp: -0.8, PageDown: 0.8 };

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function Ring({ stage, place, kind }: { stage: Stage; place: Place | undefined; kind: string }) {
  if (!place) return null;
  const view = stage.view.value;
  const at = view && toScreen(view, place.x, place.y);
  if (!at || !contains(view.frame, at.x, at.y)) return null;
  const cell = stage.rig.subject?.world.cells ? view.scale : 0;
  const size = `${Math.max(kind === "cursor" ? 12 : 20, cell * (kind === "cursor" ? 1 : 1.5))}px`;
  return (
    <div
      class={`player-ring ${kind}`}
      style={{ left: `${at.x}px`, top: `${at.y}px`, width: size, height: size }}
    />
  );
}

/** Frames the keyboard's place, or else the cell under the pointer if it is large enough. */
function Cursor({ stage, probe }: { stage: Stage; probe: Probe }) {
  const hovered = probe.reading.value?.place;
  const framable = hovered && stage.rig.subject?.world.cells && stage.view.peek()!.scale >= 10;
  const cell = framable
    ? { x: Math.floor(hovered.x) + 0.5, y: Math.floor(hovered.y) + 0.5 }
    : undefined;
  return <Ring stage={stage} place={probe.cursor.value ?? cell} kind="cursor" />;
}

/** Puts a tooltip under its point or else over it, moved and if need be shrunk into the player. */
function placeTip(tip: HTMLElement, at: Place) {
  const picture = tip.offsetParent!.getBoundingClientRect();
  const room = inset(tip.closest(".player")!.getBoundingClientRect(), 4);
  const scale = Math.min(1, room.height / tip.offsetHeight);
  const [width, height] = [tip.offsetWidth * scale, tip.offsetHeight * scale];
  const [x, y] = [picture.x + at.x, picture.y + at.y];
  const [under, over] = [y + TIP_GAP, y - TIP_GAP - height];
  const fits = (top: number) => top >= room.y && top + height <= room.y + room.height;
  const top = (at.y > picture.height / 2 ? [over, under] : [under, over]).find(fits);
  const beside = at.x > picture.width / 2 ? x - TIP_GAP - width : x + TIP_GAP;
  const left = top === undefined ? beside : x - (width * at.x) / picture.width;
  const across = clamp(left, room.x, room.x + room.width - width) - picture.x;
  const down = clamp(top ?? y - height / 2, room.y, room.y + room.height - height) - picture.y;
  tip.style.transform = `translate(${Math.round(across)}px, ${Math.round(down)}px) scale(${scale})`;
}

function Tooltip({ stage, probe }: { stage: Stage; probe: Probe }) {
  const reading = probe.reading.value;
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reading && placeTip(tip.current!, reading.at));
  return (
    <div aria-live={probe.cursor.value ? "polite" : "off"}>
      {reading && (
        <div class="player-tip player-reading" ref={tip}>
          {withoutSecrets(reading.text, stage.inputs.look.value.hideSecrets)}
        </div>
      )}
    </div>
  );
}

/** The listings as text, for screen readers. */
function Transcript({ stage }: { stage: Stage }) {
  const { hideSecrets } = stage.inputs.look.value;
  return stage.shot.value?.scene.panes.map((pane) => {
    if (pane.kind !== "listing") return null;
    const first = Math.max(0, pane.current - TRANSCRIPT_LINES / 2);
    const lines = pane.lines.slice(first, first + TRANSCRIPT_LINES).map(({ text }) => text);
    return <pre>{withoutSecrets([pane.title, ...lines].join("\n"), hideSecrets)}</pre>;
  });
}

interface Props {
  stage: Stage;
  title: string;
  touches: (probe: Probe) => Touches;
}

export function Picture({ stage, title, touches }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const probe = useMemo(() => new Probe(stage), [stage]);
  const current = useRef<Touches>(touches(probe));
  current.current = touches(probe);
  const gestures = useMemo(
    () => createGestures(stage, probe, () => current.current),
    [stage, probe],
  );
  useLayoutEffect(() => stage.attach(canvas.current!), [stage]);
  useSignalEffect(() => void (stage.view.value && probe.refresh()));

  const turnable = stage.turnable.value;

  function onKeyDown(event: KeyboardEvent) {
    const cursor = probe.cursor.value;
    const arrow = ARROWS[event.key];
    const { paint, pick } = current.current;
    const pages = PAGE_KEYS[event.key];
    const listings = stage.panes.filter(({ pane }) => pane.kind === "listing");
    const leap = event.shiftKey ? 10 : 1;
    if (event.key === "Escape" && cursor) probe.point();
    else if (event.key === "Enter" && !cursor) probe.moveCursor(0, 0);
    else if (event.key === "Enter" && cursor) (paint ?? pick)(cursor, true);
    else if (arrow && cursor && !event.altKey) probe.moveCursor(arrow[0] * leap, arrow[1] * leap);
    else if (arrow && turnable && !event.altKey)
      stage.rig.turn(arrow[0] * TURN_STEP, arrow[1] * TURN_STEP);
    else if (pages && listings.length)
      for (const placed of listings) stage.scroll(placed, pages * placed.body.height);
    else return;
    event.preventDefault();
  }

  const draggable = turnable || stage.rig.goal.value.zoom > 1;
  const tool = current.current.paint ? "brush" : draggable ? "hand" : "";
  return (
    <div class="player-picture">
      <canvas
        ref={canvas}
        class={tool}
        tabIndex={0}
        role="application"
        aria-roledescription="picture"
        aria-label={title}
        aria-description={
          turnable
            ? "Arrow keys turn it. Enter brings a cursor that reads out values."
            : "Arrow keys move a cursor that reads out values. Enter selects or paints."
        }
        onFocus={({ currentTarget }) =>
          currentTarget.matches(":focus-visible") && !turnable && probe.moveCursor(0, 0)
        }
        onBlur={() => probe.point()}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        <Transcript stage={stage} />
      </canvas>
      <div class="player-rings">
        <Ring stage={stage} place={stage.inputs.selected.value} kind="selected" />
        <Cursor stage={stage} probe={probe} />
      </div>
      {turnable && <TurnPad rig={stage.rig} />}
      <Tooltip stage={stage} probe={probe} />
    </div>
  );
}
