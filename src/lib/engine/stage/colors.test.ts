import fc from 'fast-check';
import { expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { contrastOf, hexColor, readablePalette } from './colors';

const SEEDED = { seed: 6, numRuns: 300 };
const hex = fc.integer({ min: 0, max: 0xffffff }).map((n) => `#${n.toString(16).padStart(6, '0')}`);
const screen = fc.constantFrom('light', 'dark');

it.each([
  ['#1D6470', '#1d6470'],
  [' 1d6470 ', '#1d6470'],
  ['#05f', '#0055ff'],
  ['#1d647080', '#1d6470'],
  ['#1d647', undefined],
  ['red', undefined],
  ['#fff; display: none', undefined],
  ['#fff\nurl(x)', undefined],
])('reads %j as %s', (written, color) => expect(hexColor(written)).toBe(color));

it('keeps a colour that is typed without quotes, which YAML takes for a comment', () => {
  const { theme, widgets } = worldOf(`
theme:
  light:
    page: #eef3f1
    accent: #05f  # blue
    text: # to be chosen
widgets:
  - type: bar
    variable: hp
    color: #C2413B
`);
  expect(theme?.light).toEqual({ page: '#eef3f1', accent: '#05f' });
  expect(widgets?.[0]).toMatchObject({ color: '#C2413B' });
});

it('gives out nothing but hex colours, whatever a world writes', () => {
  const written = fc.oneof(
    fc.string(),
    fc.tuple(hex, fc.string()).map((parts) => parts.join('')),
  );
  const palette = fc.record({ page: written, surface: written, text: written, accent: written });
  fc.assert(
    fc.property(palette, screen, (given, scheme) => {
      for (const color of Object.values(readablePalette(given, scheme).colors))
        expect(color).toMatch(/^#[\da-f]{6}$/);
    }),
    SEEDED,
  );
});

it('makes any palette readable', () => {
  const palette = fc.record({ page: hex, surface: hex, text: hex, accent: hex });
  fc.assert(
    fc.property(palette, screen, (given, scheme) => {
      const { colors } = readablePalette(given, scheme);
      const { page, surface, text, accent } = colors as typeof given;
      for (const ground of [page, surface]) {
        expect(contrastOf(text, ground)).toBeGreaterThanOrEqual(7);
        expect(contrastOf(accent, ground)).toBeGreaterThanOrEqual(4.5);
      }
    }),
    SEEDED,
  );
});

it('leaves a readable palette alone, and takes light or dark from its page', () => {
  const night = { page: '#0f1a1f', surface: '#16242a', text: '#dfeae8', accent: '#7fd0c8' };
  expect(readablePalette(night, 'light')).toEqual({ scheme: 'dark', colors: night });
  expect(readablePalette({}, 'dark')).toEqual({ scheme: 'dark', colors: {} });
});
