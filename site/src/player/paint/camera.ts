import type { CellWindow, World } from "../../../../wasm/puzzlescope.mjs";
import type { Place } from "../source.ts";
import { clamp, inset, type Rect } from "./pen.ts";

/** `zoom` is 1 when the world just fits. The centre is in shares of the world's size. */
export interface Camera {
  zoom: number;
  x: number;
  y: number;
}

/** A world's point p is on screen at (x, y) + p * scale, and is seen if that is in `frame`. */
export interface View {
  frame: Rect;
  scale: number;
  x: number;
  y: number;
}

export const FITTED: Camera = { zoom: 1, x: 0.5, y: 0.5 };

/** Pixels to a cell from which close-up detail is worth asking for. */
export const DETAIL_SCALE = 28;
const MOST_DETAIL_CELLS = 4096;
const MARGIN = 6;

export function fitScale(world: World, frame: Rect, ratio: number): number {
  const room = inset(frame, MARGIN);
  const scale = Math.min(room.width / (world.width || 1), room.height / (world.height || 1));
  // Cells of a whole number of pixels are all alike, which is worth a slightly smaller picture.
  const whole = Math.floor(scale * ratio) / ratio;
  return world.cells && whole > scale * 0.9 ? whole : scale;
}

export const mostZoom = (fit: number) => Math.max(8, 240 / fit);

/** The camera is held back so that the world's edges come no further in than they must. */
export function viewOf(world: World, frame: Rect, ratio: number, camera = FITTED): View {
  const fit = fitScale(world, frame, ratio);
  const scale = fit * clamp(camera.zoom, 1, mostZoom(fit));
  function origin(start: number, room: number, length: number, centre: number) {
    const slack = Math.max(0, (length - room) / 2 + MARGIN);
    const offset = clamp((0.5 - centre) * length, -slack, slack);
    return Math.round((start + (room - length) / 2 + offset) * ratio) / ratio;
  }
  return {
    frame,
    scale,
    x: origin(frame.x, frame.width, world.width * scale, camera.x),
    y: origin(frame.y, frame.height, world.height * scale, camera.y),
  };
}

export const toWorld = (view: View, x: number, y: number) => ({
  x: (x - view.x) / view.scale,
  y: (y - view.y) / view.scale,
});

export const toScreen = (view: View, x: number, y: number) => ({
  x: view.x + x * view.scale,
  y: view.y + y * view.scale,
});

/** The cells of a grid that are at least partly in view. */
export function visibleCells(view: View, grid: { width: number; height: number }): CellWindow {
  const { frame } = view;
  const from = toWorld(view, frame.x, frame.y);
  const to = toWorld(view, frame.x + frame.width, frame.y + frame.height);
  const [columns, rows] = [Math.ceil(grid.width), Math.ceil(grid.height)];
  const x = clamp(Math.floor(from.x), 0, columns);
  const y = clamp(Math.floor(from.y), 0, rows);
  return {
    x,
    y,
    width: clamp(Math.ceil(to.x), x, columns) - x,
    height: clamp(Math.ceil(to.y), y, rows) - y,
  };
}

/** The window to ask a story for, if the view is close enough to show detail. */
export function detailWindow(view: View, world: World): CellWindow | undefined {
  const cells = visibleCells(view, world.cells ?? world);
  const close = view.scale >= DETAIL_SCALE && cells.width * cells.height <= MOST_DETAIL_CELLS;
  return close ? cells : undefined;
}

/** The camera that gives a view. */
export function cameraOf(view: View, world: World, ratio: number): Camera {
  const { frame } = view;
  const centre = toWorld(view, frame.x + frame.width / 2, frame.y + frame.height / 2);
  const zoom = view.scale / fitScale(world, frame, ratio);
  return { zoom, x: centre.x / (world.width || 1), y: centre.y / (world.height || 1) };
}

/** The camera moved no more than it takes to have a place in the middle `share` of the view. */
export function keeping(camera: Camera, place: Place, view: View, world: World, share: number) {
  const hold = (centre: number, at: number, room: number, size: number) => {
    const reach = (room * share) / 2 / view.scale;
    return clamp(centre, (at - reach) / size, (at + reach) / size);
  };
  return {
    zoom: camera.zoom,
    x: hold(camera.x, place.x, view.frame.width, world.width),
    y: hold(camera.y, place.y, view.frame.height, world.height),
  };
}

export const towards = (from: Camera, to: Camera, share: number): Camera => ({
  zoom: from.zoom * (to.zoom / from.zoom) ** share,
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
