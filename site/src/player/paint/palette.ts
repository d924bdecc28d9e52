import type { Paint } from "../../../../wasm/puzzlescope.mjs";

export const Role = { clear: 0, floor: 1, wall: 2, ink: 3, muted: 4, frontier: 6, focus: 16 };
export const CATEGORIES = 32;
export const HEAT = 64;
export const COOL = 128;
const RAMP_LENGTH = 64;
/** How many shades there are on each side of a paint, and how near to black or white they go. */
const SHADES = 32;
const DEEPEST_SHADE = 0.65;

export type ThemeName = "light" | "dark";

// Red-green colour blindness leaves lightness and the blue-yellow axis, so things shown together
// differ in one of those. The ramps stop short of yellow, which keeps amber for "best".
const THEMES = {
  light: {
    // ground, panel, line, dim
    chrome: "fffdf8 f9f6ed ddd5c4 5f6570",
    // floor wall ink muted visited frontier best start goal actor item good bad first second focus
    roles: `f2edde d2c9b6 1d2430 7e8eae b0d6f0 09cb7f f29a00 0a8250 9a0428
            00857c a9794a 189a76 c4300f 1f62d0 e9677d 14143c`,
    categories: `5e96dc ec7644 66bd9f 8b60c4 c1d56f ca5d8b
                 a5dfff 9a682a 4352ad 358365 f3c3c8 9f3735`,
    heat: "d896ee d47cdd c654c0 9c38ae 5f2a98",
    cool: "98b1e9 7199e7 3e7ee0 3459c4 2e3896",
  },
  dark: {
    chrome: "111a26 172232 2b3b51 9aa9bd",
    roles: `1b2738 36465c e8eef6 7787a0 2a5b83 9cf2ff ffc53a 5be39a ff4f6d
            35e0d0 ac896e 5fe0bd f46037 3f8cff ff96ad ffffff`,
    categories: `5398e4 e58a5d 5cc7ae 8c63cc b9d086 ce5e89
                 a2d5fd 9a6c2d 4a54b5 328764 ead4cb a03c36`,
    heat: "5b3fc0 8a45c8 bb52bd e56ba6 fd9aa3",
    cool: "2a55c0 2474cc 2a96d2 41b4c8 86d8c4",
  },
};

type Rgb = number[];

export interface Palette {
  ground: string;
  panel: string;
  line: string;
  dim: string;
  ink: string;
  /** Each of these is indexed by paint. */
  fill: string[];
  /** The paint, darkened or lightened until it can be read as text on the ground. */
  text: string[];
  /** An ink that can be read on top of the paint. */
  inkOn: string[];
  /** As ImageData holds them. */
  pixels: Uint32Array;
  /** Filled in by `shaded` as they are asked for. */
  shades: (Shade | undefined)[];
}

/** One colour, for a canvas and as ImageData holds it. */
interface Shade {
  colour: string;
  pixel: number;
}

const parse = (colours: string): Rgb[] =>
  colours.split(/\s+/).map((hex) => [0, 2, 4].map((i) => parseInt(hex.slice(i, i + 2), 16)));

const css = (colour: Rgb) => `rgb(${colour.join()})`;

const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((channel, i) => Math.round(channel + (to[i]! - channel) * share));

function ramp(stops: Rgb[]): Rgb[] {
  return Array.from({ length: RAMP_LENGTH }, (_, i) => {
    const at = (i / (RAMP_LENGTH - 1)) * (stops.length - 1);
    return mix(stops[Math.floor(at)]!, stops[Math.ceil(at)]!, at % 1);
  });
}

function luminance(colour: Rgb): number {
  const [r, g, b] = colour.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * r! + 0.7152 * g! + 0.0722 * b!;
}

function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function buildPalette(theme: (typeof THEMES)[ThemeName]): Palette {
  const [ground, panel, line, dim] = parse(theme.chrome) as [Rgb, Rgb, Rgb, Rgb];
  const [black, white] = parse("10161f ffffff") as [Rgb, Rgb];
  const roles = [ground, ...parse(theme.roles)];
  const ink = roles[Role.ink]!;
  const colours = Array<Rgb>(256).fill(ink);
  const place = (first: Paint, run: Rgb[]) => colours.splice(first, run.length, ...run);
  place(0, roles);
  place(CATEGORIES, parse(theme.categories));
  place(HEAT, ramp(parse(theme.heat)));
  place(COOL, ramp(parse(theme.cool)));

  function readable(colour: Rgb): Rgb {
    let share = 0;
    while (contrast(mix(colour, ink, share), panel) < 4.5) share += 0.05;
    return mix(colour, ink, share);
  }

  const bytes = Uint8Array.from(colours.flatMap((colour, paint) => [...colour, paint ? 255 : 0]));
  return {
    ground: css(ground),
    panel: css(panel),
    line: css(line),
    dim: css(dim),
    ink: css(ink),
    fill: colours.map((colour, paint) => (paint ? css(colour) : "transparent")),
    text: colours.map((colour, paint) => css(paint ? readable(colour) : ink)),
    inkOn: colours.map((c) => css(contrast(c, white) < 4.5 ? black : white)),
    pixels: new Uint32Array(bytes.buffer),
    shades: Array<undefined>(colours.length * (2 * SHADES + 1)).fill(undefined),
  };
}

export const palettes: Record<ThemeName, Palette> = {
  light: buildPalette(THEMES.light),
  dark: buildPalette(THEMES.dark),
};

/** A paint as lit or in shadow: `shade` runs from -1, much darker, to 1, much lighter. */
export function shaded(palette: Palette, paint: Paint, shade: number): Shade {
  const level = Math.round(Math.max(-1, Math.min(1, shade)) * SHADES);
  const index = paint * (2 * SHADES + 1) + SHADES + level;
  return (palette.shades[index] ??= shadeOf(palette.pixels[paint]!, level / SHADES));
}

function shadeOf(pixel: number, shade: number): Shade {
  if (pixel >>> 24 === 0) return { colour: "transparent", pixel: 0 };
  const own = [0, 8, 16].map((shift) => (pixel >> shift) & 255);
  const rgb = mix(own, Array(3).fill(shade > 0 ? 255 : 0), Math.abs(shade) * DEEPEST_SHADE);
  return { colour: css(rgb), pixel: new Int32Array(Uint8Array.of(...rgb, 255).buffer)[0]! };
}

const familyOf = (paint: Paint) => [COOL, HEAT, CATEGORIES].find((first) => paint >= first);

/**
 * The colours that a legend's entry stands for, left to right. A category or a shade stands for
 * its whole family, unless the legend tells members of that family apart.
 */
export function swatchColours(
  { fill }: Palette,
  paint: Paint,
  legend: { paint: Paint }[],
): string[] {
  const first = familyOf(paint);
  const hasKin = legend.some((other) => other.paint !== paint && familyOf(other.paint) === first);
  if (!first || hasKin) return [fill[paint]!];
  if (first === CATEGORIES) return fill.slice(first, first + 6);
  return fill.slice(first, first + RAMP_LENGTH).filter((_, i) => i % 9 === 0);
}
