import { useEffect, useRef } from "preact/hooks";
import type { Stage } from "./stage.ts";

/**
 * A ref for a box that grows to hold its words and then keeps that height, so that the picture
 * does not jump at every step. It starts afresh at another width, or with another input.
 */
export function useSteadyHeight<Box extends HTMLElement>(stage: Stage) {
  // Read so that a resize, which always makes a new view, is noticed.
  const input = stage.view.value && stage.shot.value?.continuity;
  const box = useRef<Box>(null);
  const measured = useRef("");
  useEffect(() => {
    const element = box.current!;
    const setting = `${element.offsetWidth} ${input}`;
    if (setting !== measured.current) element.style.minHeight = "";
    measured.current = setting;
    element.style.minHeight = `${element.offsetHeight}px`;
  });
  return box;
}
