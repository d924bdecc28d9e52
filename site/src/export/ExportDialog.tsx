import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { withoutSecrets } from "../player/secrets.ts";
import type { Stage } from "../player/stage.ts";
import { encodeGif, encodePng, encodeVideo } from "./encoders.ts";
import "./export.css";
import { Film } from "./film.ts";

const FORMATS = [
  { label: "PNG of this step", encode: encodePng },
  { label: "GIF", encode: encodeGif },
  { label: "Video", encode: encodeVideo },
];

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
  title: string;
  onClose: () => void;
}

export function ExportDialog({ stage, title, onClose }: Props) {
  const source = stage.inputs.source.value;
  const look = stage.inputs.look.value;
  const last = source.outline.steps - 1;
  const dialog = useRef<HTMLDialogElement>(null);
  const preview = useRef<HTMLDivElement>(null);
  const format = useSignal(0);
  const size = useSignal(1);
  const range = useSignal({ from: "0", to: String(last) });
  const seconds = useSignal("10");
  const running = useSignal<AbortController | undefined>(undefined);
  const progress = useSignal(0);
  const message = useSignal("");
  const still = format.value === 0;

  /** Sets up a film of the chosen size, and shows its canvas. */
  function loadFilm(from: number, to: number) {
    const [width, height] = SIZES[size.value]!;
    const { goal, following } = stage.rig;
    const view = { camera: goal.value, following: following.value };
    const film = new Film({
      source,
      title,
      look,
      ...view,
      width,
      height,
      from,
      to,
      seconds: Number(seconds.value) || 1,
    });
    preview.current!.replaceChildren(film.canvas);
    return film;
  }

  const report = (error: Error) =>
    (message.value = error.name === "AbortError" ? "Cancelled." : error.message);
  const step = stage.inputs.step.peek();

  useLayoutEffect(() => {
    dialog.current!.showModal();
    return () => running.value?.abort();
  }, []);
  useLayoutEffect(() => void loadFilm(step, step).paint(0).catch(report), [size.value, source]);

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (running.value) return running.value.abort();
    const film = still
      ? loadFilm(step, step)
      : loadFilm(Number(range.value.from), Number(range.value.to));
    const { signal } = (running.value = new AbortController());
    message.value = "";
    try {
      const blob = await FORMATS[format.value]!.encode(film, {
        signal,
        onProgress: (share) => (progress.value = share),
      });
      signal.throwIfAborted();
      message.value = save(blob, still ? `${title} step ${step}` : title);
    } catch (error) {
      report(error as Error);
    }
    running.value = undefined;
    progress.value = 0;
  }

  const spans = [{ title: "Whole story", first: 0, steps: last + 1 }, ...source.outline.chapters];
  const ranges = spans.map(({ first, steps }) => ({
    from: String(first),
    to: String(first + steps - 1),
  }));
  const spanIndex = ranges.findIndex(
    ({ from, to }) => from === range.value.from && to === range.value.to,
  );
  const stepField = (label: string, end: "from" | "to", min: string) => (
    <label>
      {label}
      <input
        type="number"
        required
        min={min}
        max={last}
        value={range.value[end]}
        onInput={({ currentTarget }) =>
          (range.value = { ...range.value, [end]: currentTarget.value })
        }
      />
    </label>
  );

  return (
    <dialog class="export" ref={dialog} aria-label="Export" onClose={onClose}>
      <form onSubmit={(event) => void onSubmit(event)}>
        <h2>Export</h2>
        <div class="export-preview" ref={preview} role="img" aria-label="Preview" />
        <fieldset disabled={Boolean(running.value)}>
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
        <fieldset disabled={still || Boolean(running.value)}>
          <Choice
            label="Range"
            options={spans.map((span) => withoutSecrets(span.title, look.hideSecrets))}
            index={spanIndex}
            onChoose={(i) => (range.value = ranges[i]!)}
          />
          {stepField("From step", "from", "0")}
          {stepField("To step", "to", range.value.from)}
          <label>
            Seconds
            <input
              type="number"
              required
              min={1}
              max={60}
              value={seconds.value}
              onInput={({ currentTarget }) => (seconds.value = currentTarget.value)}
            />
          </label>
        </fieldset>
        <footer>
          {running.value && <progress aria-label="Export progress" value={progress} />}
          <p role="status">{message}</p>
          <button type="button" onClick={() => dialog.current!.close()}>
            Close
          </button>
          <button class="primary">{running.value ? "Cancel" : "Save"}</button>
        </footer>
      </form>
    </dialog>
  );
}

interface ChoiceProps {
  label: string;
  options: string[];
  /** -1 for none of them. */
  index: number;
  onChoose: (index: number) => void;
}

function Choice({ label, options, index, onChoose }: ChoiceProps) {
  return (
    <label class="export-choice">
      {label}
      <select
        aria-label={label}
        value={index}
        onChange={({ currentTarget }) => onChoose(currentTarget.selectedIndex)}
      >
        {options.map((option, i) => (
          <option value={i}>{option}</option>
        ))}
        {index < 0 && <option value={-1}>Custom</option>}
      </select>
    </label>
  );
}
