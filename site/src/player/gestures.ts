import { dragGain } from "./paint/listing.ts";
import type { Probe } from "./probe.ts";
import type { Place } from "./source.ts";
import type { Stage } from "./stage.ts";

/** What pressing on the main pane does. Places are in its world. */
export interface Touches {
  pick(place: Place): void;
  /** Present while a brush is chosen. */
  paint: ((cell: Place, startsStroke: boolean) => void) | undefined;
}

/** How far a press may wander, in pixels, and still be a tap. */
const TAP_SLOP = 5;
const RADIANS_A_PIXEL = 0.008;

const pointOf = (event: MouseEvent): Place => ({ x: event.offsetX, y: event.offsetY });
const distance = (a: Place, b: Place) => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Place, b: Place) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** The centres of the cells after `from` on the way to `to`, each sharing a side with the last. */
export function* cellsAlong(from: Place, to: Place): Generator<Place> {
  const [across, down] = [
    Math.floor(to.x) - Math.floor(from.x),
    Math.floor(to.y) - Math.floor(from.y),
  ];
  const [columns, rows] = [Math.abs(across), Math.abs(down)];
  for (let x = 0, y = 0; x < columns || y < rows;) {
    if ((x + 0.5) * rows < (y + 0.5) * columns) x++;
    else y++;
    yield {
      x: Math.floor(from.x) + x * Math.sign(across) + 0.5,
      y: Math.floor(from.y) + y * Math.sign(down) + 0.5,
    };
  }
}

/** The canvas's handlers: hover, tap, brush stroke, turn, drag, pinch and wheel. */
export function createGestures(stage: Stage, probe: Probe, touches: () => Touches) {
  const { rig } = stage;
  const pressed = new Map<number, Place>();
  let start: Place = { x: 0, y: 0 };
  let gesture: "tap" | "stroke" | "turn" | "drag" | "read" = "tap";
  let lastPainted: Place | undefined;

  const onMain = (point: Place) => stage.paneAt(point) === 0;

  function paintAt(point: Place) {
    const place = probe.placeAt(point);
    if (!place) return;
    const cells = lastPainted ? cellsAlong(lastPainted, place) : [place];
    for (const cell of cells) touches().paint?.(cell, !lastPainted);
    lastPainted = place;
  }

  function release(event: PointerEvent) {
    if (!pressed.delete(event.pointerId) || gesture !== "tap" || event.type !== "pointerup") return;
    probe.point(start);
    const place = probe.placeAt(start);
    if (!place) stage.toggleEnlarged(start);
    else if (touches().paint) paintAt(start);
    else touches().pick(place);
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button > 1) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pressed.set(event.pointerId, (start = pointOf(event)));
      lastPainted = undefined;
      gesture = pressed.size > 1 || event.button || event.shiftKey ? "drag" : "tap";
    },

    onPointerMove(event: PointerEvent) {
      const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
      const lens = stage.enlarged.value ? "zoom-out" : "zoom-in";
      (event.currentTarget as HTMLElement).style.cursor = !from && stage.paneAt(to) > 0 ? lens : "";
      if (from && gesture === "read") {
        pressed.set(event.pointerId, to);
        const placed = stage.panes[stage.paneAt(start)];
        if (placed?.pane.kind === "listing")
          stage.scroll(placed, (to.y - from.y) * dragGain(placed.pane, placed.body, start.x));
      }
      if (!from || gesture === "read") return probe.point(to);
      if (gesture === "tap") {
        // A brush waits too, since a first finger may be the start of a pinch.
        if (distance(start, to) < TAP_SLOP) return;
        const bare = stage.turnable.value ? "turn" : "drag";
        gesture = !onMain(start) ? "read" : touches().paint ? "stroke" : bare;
        if (gesture === "read") return;
        if (gesture === "stroke") paintAt(start);
      }
      probe.point();
      const other = [...pressed.values()].find((point) => point !== from);
      pressed.set(event.pointerId, to);
      if (gesture === "stroke") paintAt(to);
      else if (gesture === "turn")
        rig.turn((to.x - from.x) * RADIANS_A_PIXEL, (to.y - from.y) * RADIANS_A_PIXEL);
      else if (!other) rig.drag(from, to, 1);
      else
        rig.drag(
          midpoint(from, other),
          midpoint(to, other),
          distance(to, other) / (distance(from, other) || 1),
        );
    },

    /** A finger on a listing scrolls that and not the page. */
    onTouchMove(event: TouchEvent) {
      const onListing = stage.panes[stage.paneAt(start)]?.pane.kind === "listing";
      if (onListing && event.cancelable) event.preventDefault();
    },

    onPointerUp: release,
    onPointerCancel: release,

    onPointerLeave(event: PointerEvent) {
      if (event.pointerType !== "touch" && !probe.cursor.value) probe.point();
    },

    onDblClick(event: MouseEvent) {
      if (!touches().paint && onMain(pointOf(event))) rig.zoomBy(2.5, pointOf(event));
    },

    onWheel(event: WheelEvent) {
      const at = pointOf(event);
      const pixels = event.deltaY * (event.deltaMode ? 25 : 1);
      if (!event.ctrlKey && stage.scroll(stage.panes[stage.paneAt(at)], pixels))
        return event.preventDefault();
      // With nothing left to zoom out of, the wheel scrolls the page.
      if (!onMain(at) || (event.deltaY >= 0 && rig.camera.zoom === 1 && !event.ctrlKey)) return;
      event.preventDefault();
      // A trackpad's pinch comes as small turns of the wheel with Ctrl held.
      const turn = event.ctrlKey && Math.abs(pixels) < 50 ? pixels * 6 : pixels;
      if (turn) rig.drag(at, at, 2 ** (-turn / 350));
    },
  };
}
