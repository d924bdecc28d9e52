import { signal } from "@preact/signals";
import type { World } from "../../../wasm/puzzlescope.mjs";
import {
  type Camera,
  cameraOf,
  DETAIL_SCALE,
  FITTED,
  fitScale,
  keeping,
  mostZoom,
  towards,
  viewOf,
} from "./paint/camera.ts";
import { approach } from "./paint/motion.ts";
import { clamp, type Rect } from "./paint/pen.ts";
import { type Place, UNTURNED } from "./source.ts";

/** The main pane as it is laid out. */
export interface Subject {
  world: World;
  frame: Rect;
  ratio: number;
}

/** How far a key or a button turns a solid. */
export const TURN_STEP = Math.PI / 12;
const LAG_MS = 70;
const FOLLOWING_LAG_MS = 200;
/** The middle share of the view in which a followed thing moves without moving the camera. */
const FOLLOWING_SLACK = 0.4;
const RUSHING_SLACK = 0.9;

/** Moves the main pane's camera. Gestures move it at once; everything else sets a goal. */
export class Rig {
  readonly goal = signal(FITTED);
  readonly following = signal(false);
  /** How far a solid has been turned. The story does the turning, when it is asked again. */
  readonly angle = signal(UNTURNED);
  camera = FITTED;
  subject: Subject | undefined;

  view(camera = this.camera) {
    const { subject } = this;
    return subject && viewOf(subject.world, subject.frame, subject.ratio, camera);
  }

  fit(atOnce = false) {
    this.following.value = false;
    this.goal.value = FITTED;
    if (atOnce) this.camera = FITTED;
  }

  /** Back to the story's own view. */
  reset(atOnce = false) {
    this.fit(atOnce);
    this.angle.value = UNTURNED;
  }

  /** Turns a solid as if its near side were pushed across and down, by radians. */
  turn(across: number, down: number) {
    const { yaw, pitch } = this.angle.value;
    this.angle.value = {
      yaw: (yaw + across) % (2 * Math.PI),
      pitch: clamp(pitch + down, -Math.PI / 2, Math.PI / 2),
    };
  }

  /** Zooms about the screen point `from`, and carries that point to `to`. */
  drag(from: Place, to: Place, factor: number) {
    if (factor === 1) this.following.value = false;
    this.goal.value = this.camera = this.#moved(this.camera, factor, from, to);
  }

  zoomBy(factor: number, about?: Place) {
    this.goal.value = this.#moved(this.goal.value, factor, about, about);
  }

  reveal(place: Place, share = 0.85) {
    const goal = this.goal.peek();
    const view = this.view(goal);
    if (view && goal.zoom > 1)
      this.goal.value = keeping(goal, place, view, this.subject!.world, share);
  }

  toggleFollowing() {
    const focus = this.subject?.world.focus;
    if (this.following.value || !focus) return void (this.following.value = false);
    this.following.value = true;
    if (this.goal.value.zoom === 1) this.zoomBy(clamp(DETAIL_SCALE / this.view()!.scale, 2, 64));
    this.reveal(focus, 0);
  }

  /**
   * Called for each new scene. A camera that chased rushing steps would show a blur, so it waits
   * until the action leaves the view, and then cuts to it. Tells whether it did.
   */
  follow(rushing: boolean): boolean {
    const focus = this.subject?.world.focus;
    if (!focus || !this.following.peek()) return false;
    const goal = this.goal.peek();
    const view = this.view(goal)!;
    const keep = (share: number) => keeping(goal, focus, view, this.subject!.world, share);
    if (!rushing) {
      this.goal.value = keep(FOLLOWING_SLACK);
      return false;
    }
    const needed = this.view(keep(RUSHING_SLACK))!;
    if (needed.x === view.x && needed.y === view.y) return false;
    this.goal.value = this.camera = keep(0);
    return true;
  }

  /** Moves the camera towards its goal, and tells whether it still has some way to go. */
  advance(elapsed: number, atOnce: boolean): boolean {
    const goal = this.goal.peek();
    const lag = this.following.peek() ? FOLLOWING_LAG_MS : LAG_MS;
    const next = towards(this.camera, goal, atOnce ? 1 : approach(elapsed, lag));
    const [near, far] = [this.view(next)!, this.view(goal)!];
    const pixels = Math.hypot(near.x - far.x, near.y - far.y, (near.scale / far.scale - 1) * 500);
    this.camera = pixels < 1.5 ? goal : next;
    return this.camera !== goal;
  }

  #moved(camera: Camera, factor: number, from?: Place, to?: Place): Camera {
    const view = this.view(camera);
    if (!view) return camera;
    const { world, frame, ratio } = this.subject!;
    const fit = fitScale(world, frame, ratio);
    const scale = clamp(view.scale * factor, fit, fit * mostZoom(fit));
    if (scale < fit * 1.001) return FITTED;
    from ??= { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    to ??= from;
    const growth = scale / view.scale;
    const x = to.x - (from.x - view.x) * growth;
    const y = to.y - (from.y - view.y) * growth;
    const free = cameraOf({ frame, scale, x, y }, world, ratio);
    return cameraOf(this.view(free)!, world, ratio);
  }
}
