// On a small screen the tools are below the picture. When one of them changes it, the picture leaves
// the stage and floats over the edge of the screen that the visitor is not using.
import { signal } from "@preact/signals";

export const dock = signal<"top" | "bottom" | undefined>(undefined);

/** With this much of the stage in view, its picture is too. */
export const ENOUGH_IN_VIEW = 0.7;

const stage = () => document.querySelector(".stage")!;

export function dockPicture(used: Element) {
  const { top, bottom, height } = stage().getBoundingClientRect();
  const inView = (Math.min(bottom, innerHeight) - Math.max(top, 0)) / height;
  if (inView >= ENOUGH_IN_VIEW) return;
  const { top: usedTop, height: usedHeight } = used.getBoundingClientRect();
  dock.value ??= usedTop + usedHeight / 2 > innerHeight / 2 ? "top" : "bottom";
}

export function showPicture() {
  dock.value = undefined;
  stage().scrollIntoView({ block: "nearest" });
}

/** For a new input, whose text and answers matter as much as its picture. */
export function showInput() {
  dock.value = undefined;
  document.querySelector(".intake")!.scrollIntoView({ block: "nearest" });
}
