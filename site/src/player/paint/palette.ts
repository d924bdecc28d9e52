import type { Paint } from "../../../../wasm/puzzlescope.mjs";

export const Role = { clear: 0, floor: 1, wall: 2, ink: 3, muted: 4, frontier: 6, focus: 16 };
export const CATEGORIES = 32;
export const HEAT = 64;
export const COOL = 128;
const CATEGORY_COUNT = 12;
const RAMP_LENGTH = 64;

export type ThemeName = "light" | "dark";

// Red-green colour blindness leaves lightness and the blue-yellow axis, so things shown together
// differ in one of those. The ramps stop short of yellow, which keeps amber for "best".
const THEMES = {
  light: {
    // ground, panel, line, dim
    chrome: "fffdf8 f6f2e8 ddd5c4 5f6570",
    // floor wall ink muted visited frontier best start goal actor item good bad first second focus
    roles: `efe9db 454c5a 1d2430 8c9099 b4d3e4 00c2a8 f2a200 0b8f5a b3123e
            00857c c79a68 1c9e8a c93312 1f62d0 e8708f 14143c`,
    categories: `5b9be0 ee9468 5fc4ad 8a5fc2 c9d268 cf5f86
                 aadcf2 94693e 4257b2 37855a f2c4d3 a13d3a`,
    heat: "fbdcc8 f7b0b4 e585bb b765cf 7d55dc",
    cool: "d9eef7 aed6f5 7fb6f2 5c92ea 5670de",
  },
  dark: {
    chrome: "111a26 172232 2b3b51 9aa9bd",
    roles: `1b2738 3c4b61 e8eef6 7787a0 27587d 9cf2ff ffc53d 5be39a ff4f6d
            35e0d0 b08a62 5fe0bd f2603c 3f8cff ff96ad ffffff`,
    categories: `4f97e3 e58a5e 5cc7ae 8d62cc c3cf66 c95a83
                 a5dcf5 8f6a42 4a58b8 35855a efc2d2 a8433f`,
    heat: "43309a 7a3cb8 b54bb8 e56ba6 fb9fa8",
    cool: "1f3c88 2262b8 2a8cc9 41b4c8 86d8c4",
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
    inkOn: colours.map((c) => css(contrast(c, black) > contrast(c, white) ? black : white)),
    pixels: new Uint32Array(bytes.buffer),
  };
}

export const palettes: Record<ThemeName, Palette> = {
  light: buildPalette(THEMES.light),
  dark: buildPalette(THEMES.dark),
};

/** The colours that a legend entry stands for, left to right. */
export function swatchColours(palette: Palette, paint: Paint): string[] {
  if (paint < CATEGORIES) return [palette.fill[paint]!];
  if (paint < CATEGORIES + CATEGORY_COUNT) return palette.fill.slice(CATEGORIES, CATEGORIES + 6);
  const first = paint < COOL ? HEAT : COOL;
  return palette.fill.slice(first, first + RAMP_LENGTH).filter((_, i) => i % 9 === 0);
}
