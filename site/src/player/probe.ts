import { signal } from "@preact/signals";
import type { Inspection } from "../../../wasm/puzzlescope.mjs";
import { latestOnly } from "./latest.ts";
import { toScreen, toWorld } from "./paint/camera.ts";
import { readChart } from "./paint/chart.ts";
import { readListing } from "./paint/listing.ts";
import { clamp, contains } from "./paint/pen.ts";
import { type Place, viewArgument } from "./source.ts";
import type { Stage } from "./stage.ts";

/** How far an arrow key moves the cursor, in pixels, where there are no cells to go by. */
const CURSOR_STRIDE = 12;

/** Finds out what is under the pointer or under the keyboard's cursor. */
export class Probe {
  /** The keyboard's place in the main pane's world. */
  readonly cursor = signal<Place | undefined>(undefined);
  readonly reading = signal<{ at: Place; text: string; place: Place | undefined } | undefined>(
    undefined,
  );
  readonly #stage: Stage;
  #pointer: Place | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** The place in the main pane's world at a screen point, if the world is there. */
  placeAt(point: Place): Place | undefined {
    const { rig } = this.#stage;
    const view = rig.view();
    if (!view || !contains(view.frame, point.x, point.y)) return undefined;
    const place = toWorld(view, point.x, point.y);
    const { width, height } = rig.subject!.world;
    return contains({ x: 0, y: 0, width, height }, place.x, place.y) ? place : undefined;
  }

  async inspect({ x, y }: Place): Promise<Inspection | undefined> {
    const shot = this.#stage.shot.peek();
    return shot?.source.inspect(shot.step, x, y, ...viewArgument(shot.angle));
  }

  /** Looks at a screen point, or at nothing. */
  point(at?: Place) {
    this.#pointer = at;
    this.cursor.value = undefined;
    if (at) this.refresh();
    else this.reading.value = undefined;
  }

  /** Moves the cursor by cells. It starts where the pointer was, or in the middle of the view. */
  moveCursor(across: number, down: number) {
    const { rig } = this.#stage;
    const view = rig.view();
    if (!view) return;
    const { world, frame } = rig.subject!;
    const middle = toWorld(view, frame.x + frame.width / 2, frame.y + frame.height / 2);
    const from = this.cursor.value ?? (this.#pointer && this.placeAt(this.#pointer)) ?? middle;
    const stride = world.cells ? 1 : CURSOR_STRIDE / view.scale;
    const moved = (at: number, by: number, size: number) =>
      clamp((Math.floor(at / stride) + by + 0.5) * stride, stride / 2, size - stride / 2);
    const cursor = { x: moved(from.x, across, world.width), y: moved(from.y, down, world.height) };
    this.cursor.value = cursor;
    this.#pointer = undefined;
    rig.reveal(cursor);
    this.refresh();
  }

  readonly refresh = latestOnly(async () => {
    const cursor = this.cursor.peek();
    const view = this.#stage.view.peek();
    const at = cursor && view ? toScreen(view, cursor.x, cursor.y) : this.#pointer;
    if (!at) return;
    const place = cursor ?? this.placeAt(at);
    const text = place ? (await this.inspect(place))?.text : this.#readOtherPanes(at);
    const stillLooking = this.#pointer ?? this.cursor.peek();
    this.reading.value = text && stillLooking ? { at, text, place } : undefined;
  });

  #readOtherPanes({ x, y }: Place): string {
    const placed = this.#stage.panes.find(({ body }) => contains(body, x, y));
    if (placed?.pane.kind === "chart") return readChart(placed.pane, placed.body, x);
    return placed?.pane.kind === "listing" ? readListing(placed.pane, placed.body, y) : "";
  }
}
