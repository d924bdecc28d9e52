// Paints several steps of one story on a contact sheet, as a visitor would see them.

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Camera, detailWindow } from "../site/src/player/paint/camera.ts";
import { cardPicture, paintCard } from "../site/src/player/paint/card.ts";
import { mainWorld } from "../site/src/player/paint/layout.ts";
import { type Rect, sans, setText, write } from "../site/src/player/paint/pen.ts";
import { mainView } from "../site/src/player/paint/scene.ts";
import { withoutSecrets } from "../site/src/player/secrets.ts";
import { viewArgument } from "../site/src/player/source.ts";
import type { Outline, Scene } from "../wasm/puzzlescope.mjs";
import { BUILT_MODULE, createSheet, loadModule, openStory } from "./offscreen.ts";

const USAGE = `node scripts/shots.ts YEAR DAY [FILE] --out sheet.png
  --set "k=v ..."    settings
  --case N           tricky case N, from 0, in place of the sample
  --steps 0,50,-1    steps to show; negative ones count from the end
  --zoom x,y,w,h     a close-up of this part of the main pane
  --view yaw,pitch   radians by which to turn a solid
  --size 760x640     the size of one frame (390x620 is a phone)
  --light            the light theme
  --hide             spoiler-free mode
  --module FILE      another build of the module`;

const GAP = 6;
const STRIP = 22;
const WORDS = { title: "", credit: false, keys: true, caption: true };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string" },
    module: { type: "string", default: BUILT_MODULE },
    set: { type: "string", multiple: true, default: [] },
    steps: { type: "string" },
    case: { type: "string" },
    zoom: { type: "string" },
    view: { type: "string", default: "0,0" },
    size: { type: "string", default: "760x640" },
    light: { type: "boolean" },
    hide: { type: "boolean", default: false },
  },
});
const [year, day] = positionals.map(Number);
const file = positionals[2];
if (!year || !day || !values.out) {
  console.error(USAGE);
  process.exit(1);
}

/** The poster, then the chapters' middles, ends and starts until there are enough. */
function telling({ chapters, poster }: Outline): number[] {
  const at = (share: number) => chapters.map((c) => c.first + Math.floor((c.steps - 1) * share));
  const wanted = new Set([poster, 0, ...at(0.5), ...at(1), ...at(0), ...at(0.2), ...at(0.8)]);
  const rest = [...wanted].slice(1, chapters.length > 3 ? 9 : 6);
  return [poster, ...rest.toSorted((a, b) => a - b)];
}

function closeUp(scene: Scene, picture: Rect, zoom: string): Camera {
  const [x = 0, y = 0, width = 1, height = 1] = zoom.split(",").map(Number);
  const world = mainWorld(scene);
  const { frame, scale } = mainView(scene, picture, 1);
  return {
    zoom: Math.min(frame.width / width, frame.height / height) / scale,
    x: (x + width / 2) / world.width,
    y: (y + height / 2) / world.height,
  };
}

const core = await loadModule(values.module);
const tricky = values.case ? core.trickyCases(year, day)[Number(values.case)] : undefined;
if (values.case && !tricky) throw new Error(`There is no tricky case ${values.case}`);
const bytes = file ? readFileSync(file) : Buffer.from(tricky?.text ?? core.sample(year, day, 1, 1));
const settings = [tricky?.settings ?? "", ...values.set].join(" ").trim();
const outline = openStory(core, year, day, bytes, settings);
const last = outline.steps - 1;
const steps =
  values.steps
    ?.split(",")
    .map(Number)
    .map((step) => (step < 0 ? Math.max(0, outline.steps + step) : Math.min(step, last))) ??
  telling(outline);

const [yaw = 0, pitch = 0] = values.view.split(",").map(Number);
const view = viewArgument({ yaw, pitch });
const [width = 0, height = 0] = values.size.split("x").map(Number);
const columns = steps.length === 4 && width > 500 ? 2 : Math.min(steps.length, width > 500 ? 3 : 6);
const sheetWidth = columns * (width + GAP) - GAP;
const sheetHeight = Math.ceil(steps.length / columns) * (height + STRIP);
const { canvas, pen } = createSheet(sheetWidth, sheetHeight, values.light ? "light" : "dark");
pen.hideSecrets = values.hide;
pen.ctx.fillStyle = pen.palette.line;
pen.ctx.fillRect(0, 0, sheetWidth, sheetHeight);

steps.forEach((step, i) => {
  const x = (i % columns) * (width + GAP);
  const y = Math.floor(i / columns) * (height + STRIP);
  const card = { x, y: y + STRIP, width, height, ...WORDS };
  const picture = cardPicture(card);
  const plain = core.scene(step, undefined, ...view);
  const camera = values.zoom ? closeUp(plain, picture, values.zoom) : undefined;
  const detail = detailWindow(mainView(plain, picture, 1, camera), mainWorld(plain));
  paintCard(pen, detail ? core.scene(step, detail, ...view) : plain, card, camera);

  const chapter = outline.chapters.findLast(({ first }) => first <= step)?.title ?? "";
  const heading = `Step ${step} of ${last} · ${chapter}${step === outline.poster ? " · poster" : ""}`;
  setText(pen.ctx, sans(12, 600), pen.palette.ink, "left");
  write(pen.ctx, withoutSecrets(heading, values.hide), x + 8, y + STRIP / 2, 12);
});
writeFileSync(values.out, await canvas.encode("png"));
console.log(`${values.out}: steps ${steps.join(", ")} of ${last}`);
