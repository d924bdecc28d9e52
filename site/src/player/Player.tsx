import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { paintCard } from "./paint/card.ts";
import { palettes } from "./paint/palette.ts";
import type { PlayerProps } from "./source.ts";

export function Player({ source, step, title, hideSecrets }: PlayerProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    void source.scene(step.value, undefined).then((scene) => {
      const ctx = canvas.current?.getContext("2d");
      if (!scene || !ctx) return;
      const scratch = document.createElement("canvas").getContext("2d")!;
      const pen = { ctx, scratch, ratio: 1, palette: palettes.dark, hideSecrets };
      paintCard(pen, scene, title, { x: 0, y: 0, width: 900, height: 700 });
    });
  });
  return (
    <div>
      <canvas ref={canvas} width={900} height={700} style={{ width: "100%" }} />
      <input
        type="range"
        aria-label="Step"
        max={source.outline.steps - 1}
        value={step.value}
        onInput={(event) => (step.value = event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
