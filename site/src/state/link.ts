import { catalogue } from "../engine/engine.ts";
import { MAX_SCALE, MAX_SEED, parseSettings, puzzleOf, type Settings } from "./draft.ts";

/** What a link's fragment holds: see docs/page.md. */
export interface Link {
  puzzle: string;
  seed?: number;
  scale?: number;
  settings?: Settings;
  step?: number;
  text?: string;
}

export class LinkFault extends Error {}

const VERSION = "1";
/** Within what every browser takes as an address. */
export const MAX_LINK_LENGTH = 500_000;
const TOO_LARGE = "This link is too large to open.";
const DAMAGED = "This link is damaged, perhaps cut short when it was copied.";

export async function pack(text: string) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

async function unpack(packed: string) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > catalogue.value.maxInputBytes) throw new LinkFault(TOO_LARGE);
      output.enqueue(chunk);
    },
  });
  let text = "";
  await new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(limit)
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (piece) => void (text += piece) }));
  return text;
}

/** Fields that are undefined or empty are left out. */
export function fragmentOf(fields: Record<string, string | number | undefined>) {
  const pairs = Object.entries({ v: VERSION, ...fields }).map(([key, value = ""]) => [
    key,
    String(value),
  ]);
  return `#${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

export const isEmbed = (fragment: string) => new URLSearchParams(fragment.slice(1)).has("embed");

/** Throws a `LinkFault` that says what is wrong. */
export async function readLink(fragment: string): Promise<Link> {
  if (fragment.length > MAX_LINK_LENGTH) throw new LinkFault(TOO_LARGE);
  const fields = new URLSearchParams(fragment.slice(1));
  const whole = (key: string, least: number, most: number) => {
    const digits = fields.get(key);
    if (digits === null) return undefined;
    if (!/^\d+$/.test(digits) || +digits < least || +digits > most) throw new LinkFault(DAMAGED);
    return +digits;
  };

  if (whole("v", 1, Infinity)! > +VERSION) {
    throw new LinkFault("This link needs a newer Puzzlescope. Close its tabs and try again.");
  }
  const puzzle = fields.get("p") ?? "";
  const known = puzzleOf(puzzle)?.settings.map(({ key }) => key);
  const pairs = fields.get("set");
  const isKnown = (pair: string) => known?.includes(/^(.+?)=./.exec(pair)?.[1] ?? "");
  if (!fields.has("v") || !known || pairs?.split(" ").every(isKnown) === false) {
    throw new LinkFault(DAMAGED);
  }
  const packed = fields.get("in");
  return {
    puzzle,
    seed: whole("seed", 0, MAX_SEED),
    scale: whole("scale", 1, MAX_SCALE),
    step: whole("step", 0, Infinity),
    settings: pairs ? parseSettings(pairs) : undefined,
    text:
      packed === null
        ? undefined
        : await unpack(packed).catch((error: unknown) => {
            throw error instanceof LinkFault ? error : new LinkFault(DAMAGED);
          }),
  };
}
