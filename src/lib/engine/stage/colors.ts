// A world's colours are read into numbers and written out anew, so none of its text becomes CSS.
import type { Theme } from '../world/types';

type Rgb = [red: number, green: number, blue: number];
export type Palette = NonNullable<Theme['light']>;
export type Scheme = 'light' | 'dark';

const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];
/** The app's own pages, for a palette that gives none. */
const PAGES: Record<Scheme, Rgb> = { light: [247, 243, 234], dark: [23, 22, 20] };
/** Above WCAG's 4.5, because muted text and tinted chips are mixed from these. */
const LEAST_CONTRAST = { text: 10, accent: 5.5 };
const STEPS = 20;

/** The opacity of an eight-digit colour is left out. */
function readHex(written = ''): Rgb | undefined {
  const digits = /^#?([\da-f]{3}(?=$)|[\da-f]{6}(?=(?:[\da-f]{2})?$))/i.exec(written.trim())?.[1];
  const full = digits?.length === 3 ? digits.replace(/./g, '$&$&') : digits;
  return full?.match(/../g)?.map((pair) => parseInt(pair, 16)) as Rgb | undefined;
}

const toHex = (color: Rgb): string =>
  `#${color.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

/** `#rrggbb`, or undefined if the text is not a hex colour. */
export function hexColor(written: string | undefined): string | undefined {
  const color = readHex(written);
  return color && toHex(color);
}

function luminance(color: Rgb): number {
  const [red, green, blue] = color
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)) as Rgb;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const contrastOf = (a: string, b: string): number =>
  contrast(readHex(a) ?? BLACK, readHex(b) ?? BLACK);

const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((part, i) => Math.round(part + ((to[i] ?? part) - part) * share)) as Rgb;

/** Moves a colour towards `pole` only as far as it takes to stand out from all of `others`. */
function apart(color: Rgb, pole: Rgb, others: Rgb[], least: number): Rgb {
  for (let step = 0; step < STEPS; step++) {
    const moved = mix(color, pole, step / STEPS);
    if (others.every((other) => contrast(moved, other) >= least)) return moved;
  }
  return pole;
}

/**
 * A palette as it is shown. Its page decides whether the screen counts as light or dark, and a
 * colour that could not be read on it is darkened or lightened until it can.
 */
export function readablePalette(
  palette: Palette,
  screen: Scheme,
): { scheme: Scheme; colors: Palette } {
  const givenPage = readHex(palette.page);
  const base = givenPage ?? PAGES[screen];
  const scheme = contrast(base, WHITE) > contrast(base, BLACK) ? 'dark' : 'light';
  const [ink, paper] = scheme === 'dark' ? [WHITE, BLACK] : [BLACK, WHITE];
  const asGround = (color: Rgb): Rgb => apart(color, paper, [ink], LEAST_CONTRAST.text + 2);
  const page = asGround(base);
  const givenSurface = readHex(palette.surface);
  const surface = asGround(givenSurface ?? mix(page, WHITE, scheme === 'dark' ? 0.05 : 0.6));
  const colors: Palette = {};
  if (givenPage) colors.page = toHex(page);
  if (givenPage ?? givenSurface) colors.surface = toHex(surface);
  for (const role of ['text', 'accent'] as const) {
    const color = readHex(palette[role]);
    if (color) colors[role] = toHex(apart(color, ink, [page, surface], LEAST_CONTRAST[role]));
  }
  return { scheme, colors };
}
