import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { formatSettings } from "../state/draft.ts";
import { draft } from "../state/inputs/store.ts";
import { fragmentOf, MAX_LINK_LENGTH, pack } from "../state/link.ts";
import { step } from "../state/story.ts";
import { Copy } from "./Copy.tsx";

function Offer({ label, text }: { label: string; text: string }) {
  return (
    <div class="row offer">
      <label class="field grow">
        {label}
        <input readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Copy compact label={`Copy the ${label.toLowerCase()}`} text={text} />
    </div>
  );
}

export function Share() {
  const { puzzle, origin, text, settings, seed, scale } = draft.value;
  const isPrivate = origin !== "sample" && origin !== "case";
  const consented = useSignal(false);
  const carriesText = origin === "case" || (isPrivate && consented.value);
  const packed = useSignal("");
  useEffect(() => {
    if (carriesText) void pack(text).then((result) => (packed.value = result));
  }, [carriesText, text]);

  // The text goes last, where a link that is cut short fails its checksum.
  const address = (embed?: number) =>
    location.href.replace(/[?#].*/, "") +
    fragmentOf({
      p: puzzle,
      embed,
      seed: carriesText ? undefined : origin === "sample" ? seed : OPENING_SAMPLE.seed,
      scale: origin === "sample" && scale !== 1 ? scale : undefined,
      set: formatSettings(settings),
      step: step.peek(),
      in: carriesText ? packed.value : undefined,
    });

  return (
    <>
      <p>
        The link opens this puzzle with your settings, at this step
        {isPrivate && !consented.value ? ", on a sample in place of your input." : "."}
      </p>
      {isPrivate && (
        <label class="row">
          <input
            type="checkbox"
            onChange={({ currentTarget }) => (consented.value = currentTarget.checked)}
          />
          <span>
            Include my input
            <span class="dim small block">
              Anyone with the link can read it. The puzzles' author asks that real inputs not be
              published.
            </span>
          </span>
        </label>
      )}
      {carriesText && !packed.value ? null : address(1).length > MAX_LINK_LENGTH ? (
        <p class="note bad" role="alert">
          This input is too large for a link.
        </p>
      ) : (
        <>
          <Offer label="Link" text={address()} />
          <Offer
            label="Embed code"
            text={`<iframe src="${address(1).replaceAll("&", "&amp;")}" title="Puzzlescope" width="800" height="640" style="max-width:100%;border:0" allowfullscreen></iframe>`}
          />
        </>
      )}
    </>
  );
}
