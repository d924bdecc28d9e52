import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isCovered, openChapters } from "../player/cover.ts";
import { withoutSecrets } from "../player/secrets.ts";
import type { Shot, Stage } from "../player/stage.ts";
import { numberingOf } from "../player/timeline.ts";
import "./export.css";
import { Choice, Tick, Whole } from "./Fields.tsx";
import { Film, type Job } from "./film.ts";
import { encodeGif, encodePng } from "./images.ts";

async function encodeVideo(film: Film, job: Job) {
  const video = await import("./video.ts").catch(() => {
    throw new Error("Video could not be loaded. Check the connection and reload the page.");
  });
  return video.encodeVideo(film, job);
}

const FORMATS = [
  { label: "PNG, one step", encode: encodePng },
  { label: "GIF", encode: encodeGif },
  { label: "Video", encode: encodeVideo },
];
const [PNG, GIF, VIDEO] = [0, 1, 2];

const SIZES = [
  [640, 480],
  [800, 800],
  [1280, 720],
  [1080, 1080],
  [1920, 1080],
  [1080, 1920],
] as const;

function save(blob: Blob, name: string) {
  const stem = name
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join("-");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${stem}.${/\/(\w+)/.exec(blob.type)?.[1]}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Saved ${link.download} (${Math.ceil(blob.size / 1000).toLocaleString("en")} kB).`;
}

interface Props {
  stage: Stage;
  /** What the player shows. */
  shot: Shot;
  title: string;
  onClose: () => void;
}

export function ExportDialog({ stage, shot, title, onClose }: Props) {
  const outline = stage.inputs.outline.value;
  const look = stage.inputs.look.value;
  const { inPercent, last, numberOf, stepOf } = numberingOf(outline, look.hideSecrets);
  const dialog = useRef<HTMLDialogElement>(null);
  const preview = useRef<HTMLDivElement>(null);
  const format = useSignal(PNG);
  const size = useSignal(1);
  const spanIndex = useSignal(0);
  /** The range as typed, in place of a span. */
  const typed = useSignal<{ from: string; to: string } | undefined>(undefined);
  const seconds = useSignal("15");
  const [caption, keys, credit] = [useSignal(true), useSignal(true), useSignal(true)];
  const spins = useSignal(false);
  const running = useSignal<AbortController | undefined>(undefined);
  const progress = useSignal(0);
  const message = useSignal("");

  const outdated = stage.inputs.source.value !== shot.source || isCovered(outline, shot.step);
  const still = format.value === PNG;
  const busy = Boolean(running.value);
  const impossible = format.value === VIDEO && typeof VideoEncoder === "undefined";
  const chapters = openChapters(outline);
  const whole = chapters.length < outline.chapters.length ? "All that is uncovered" : "Whole story";
  const spans = [{ title: whole, first: 0, steps: outline.steps }, ...chapters];
  const { first, steps } = spans[spanIndex.value] ?? spans[0]!;
  const range = typed.value ?? { from: `${numberOf(first)}`, to: `${numberOf(first + steps - 1)}` };

  /** Sets up a film as chosen, and shows its canvas. */
  function loadFilm(from: number, to: number) {
    const [width, height] = SIZES[size.value]!;
    const film = new Film({
      shot,
      outline,
      look,
      camera: stage.rig.goal.peek(),
      following: stage.rig.following.peek(),
      spins: spins.value,
      words: { title, caption: caption.value, keys: keys.value, credit: credit.value },
      width,
      height,
      from,
      to,
      seconds: Number(seconds.value) || 1,
    });
    preview.current!.replaceChildren(film.canvas);
    return film;
  }

  const loadStill = () => loadFilm(shot.step, shot.step);
  const loadClip = () =>
    typed.value
      ? loadFilm(stepOf(Number(range.from)), stepOf(Number(range.to)))
      : loadFilm(first, first + steps - 1);
  const report = (error: Error) =>
    (message.value = error.name === "AbortError" ? "Cancelled." : error.message);

  useLayoutEffect(() => {
    dialog.current!.showModal();
    return () => running.value?.abort();
  }, []);
  useLayoutEffect(() => {
    if (outdated) dialog.current!.close();
    else if (!busy) loadStill().paint().catch(report);
  }, [outdated, busy, look, size.value, caption.value, keys.value, credit.value]);

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (running.value) return running.value.abort();
    if (impossible) return void (format.value = GIF);
    const { signal } = (running.value = new AbortController());
    message.value = "";
    try {
      const blob = await FORMATS[format.value]!.encode(still ? loadStill() : loadClip(), {
        signal,
        onProgress: (share) => (progress.value = share),
      });
      signal.throwIfAborted();
      const place = inPercent ? `at ${numberOf(shot.step)} percent` : `step ${shot.step}`;
      message.value = save(blob, still ? `${title} ${place}` : title);
    } catch (error) {
      report(error as Error);
    }
    running.value = undefined;
    progress.value = 0;
  }

  const rangeField = (label: string, end: "from" | "to", min: string) => (
    <Whole
      label={`${label} ${inPercent ? "%" : "step"}`}
      min={min}
      max={last}
      value={range[end]}
      onType={(value) => (typed.value = { ...range, [end]: value })}
    />
  );

  return (
    <dialog class="export" ref={dialog} aria-label="Export" onClose={onClose}>
      <form onSubmit={(event) => void onSubmit(event)}>
        <h2>Export</h2>
        <div class="export-preview" ref={preview} role="img" aria-label="Preview" />
        <fieldset disabled={busy}>
          <Choice
            label="Format"
            options={FORMATS.map(({ label }) => label)}
            index={format.value}
            onChoose={(i) => (format.value = i)}
          />
          <Choice
            label="Size"
            options={SIZES.map((sides) => sides.join(" × "))}
            index={size.value}
            onChoose={(i) => (size.value = i)}
          />
        </fieldset>
        <fieldset disabled={busy}>
          <Tick label="Captions" state={caption} />
          <Tick label="Counters and legend" state={keys} />
          <Tick label="Credit" state={credit} />
        </fieldset>
        <fieldset disabled={still || busy}>
          <Choice
            label="Range"
            options={spans.map((span) => withoutSecrets(span.title, look.hideSecrets))}
            index={typed.value ? -1 : spanIndex.value}
            onChoose={(i) => ([spanIndex.value, typed.value] = [i, undefined])}
          />
          {rangeField("From", "from", "0")}
          {rangeField("To", "to", range.from)}
          <Whole
            label="Seconds"
            min={1}
            max={60}
            value={seconds.value}
            onType={(value) => (seconds.value = value)}
          />
          {stage.turnable.value && <Tick label="Make one slow turn" state={spins} />}
        </fieldset>
        <footer>
          {busy && <progress aria-label="Export progress" value={progress} />}
          <p role="status">{impossible ? "This browser cannot make video." : message}</p>
          <button type="button" onClick={() => dialog.current!.close()}>
            Close
          </button>
          <button class="primary">{busy ? "Cancel" : impossible ? "Use GIF" : "Save"}</button>
        </footer>
      </form>
    </dialog>
  );
}
