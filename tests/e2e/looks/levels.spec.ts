import { resolve } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { parse } from 'yaml';
import type { Move, render } from './render';

// One worker and one page, so that the script is bundled once.
test.describe.configure({ mode: 'default' });
let page: Page;

test.beforeAll(async ({ browser }) => {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { $lib: resolve('src/lib') } },
    build: {
      write: false,
      minify: false,
      lib: { entry: 'tests/e2e/looks/render.ts', formats: ['iife'], name: 'offline' },
    },
  })) as Rolldown.RolldownOutput[];
  page = await browser.newPage();
  await page.route('http://localhost/', (route) => route.fulfill({ contentType: 'text/html' }));
  await page.goto('http://localhost/');
  await page.addScriptTag({ content: output[0].code });
});
test.afterAll(() => page.close());

/** `heard` has a row `at` of seconds, and a row for each track of its level at those times. */
async function expectLevels(
  yaml: string,
  moves: Record<number, Move>,
  { at, ...heard }: Record<string, number[]>,
) {
  const world = { taleloom: 1, name: 'Test', openings: [{ text: 'Dusk.' }], ...parse(yaml) };
  const levels = await page.evaluate(
    (given) =>
      (window as unknown as { offline: { render: typeof render } }).offline.render(...given),
    [world, moves, at] as Parameters<typeof render>,
  );
  const near = (row: number[]) => row.map((level) => expect.closeTo(level, 1.4));
  expect(levels).toEqual(
    Object.fromEntries(Object.entries(heard).map(([id, row]) => [id, near(row)])),
  );
}

test('music and ambience loop, and an effect plays once', () =>
  expectLevels(
    `
openings: [{ text: "[audio: song play] [audio: rain play] [audio: bell play]" }]
audio:
  tracks:
    - { id: song, file: "0.5" }
    - { id: rain, file: "0.5", kind: ambience, volume: 0.4 }
    - { id: bell, file: "0.5", kind: effect }`,
    { 1: '[audio: rain volume 80%]', 2: '[audio: stop]' },
    {
      at: [0.2, 0.6, 1.5, 2.2],
      song: [1, 1, 1, 0],
      rain: [0.4, 0.4, 0.8, 0],
      bell: [1, 0, 0, 0],
    },
  ));

test('a track fades in, fades out, and ends at its limit', () =>
  expectLevels(
    `
openings: [{ text: "[audio: song play] [audio: wind play]" }]
audio:
  tracks:
    - { id: song, file: "1", fadeIn: 1, fadeOut: 1 }
    - { id: wind, file: "1", kind: ambience, maxSeconds: 1.5, fadeOut: 0.5 }`,
    { 2: '[audio: song stop]' },
    {
      at: [0.25, 0.75, 1.25, 1.75, 2.25, 2.75, 3.1],
      song: [0.25, 0.75, 1, 1, 0.75, 0.25, 0],
      wind: [1, 1, 0.5, 0, 0, 0, 0],
    },
  ));

test('a crossfade trades the music over its seconds, and one turned back does not jump', () =>
  expectLevels(
    `
openings: [{ text: "[audio: day play] [audio: rain play]" }]
audio:
  tracks:
    - { id: day, file: "1" }
    - { id: night, file: "1" }
    - { id: rain, file: "1", kind: ambience }`,
    { 0.4: '[audio: night crossfade 2]', 2: '[audio: night stop 1]' },
    {
      at: [0.2, 0.9, 1.4, 1.9, 2.1, 2.5, 3.1],
      day: [1, 0.75, 0.5, 0.25, 0.15, 0, 0],
      night: [0, 0.25, 0.5, 0.75, 0.72, 0.4, 0],
      rain: [1, 1, 1, 1, 1, 1, 1],
    },
  ));

const CHAIN = `
openings: [{ text: "[audio: calm play]" }]
behaviors: [{ when: { action: fight }, then: [{ audio: intro, chain: battle }] }]
audio:
  tracks: [{ id: calm, file: "1" }, { id: intro, file: "1" }, { id: battle, file: "0.5" }]`;

test('a chain plays its head once and then loops what follows, and undo goes back', () =>
  expectLevels(
    CHAIN,
    { 0.4: { action: 'fight' }, 2.4: { undo: true } },
    {
      at: [0.2, 0.6, 1.3, 1.6, 2.3, 2.6],
      calm: [1, 0, 0, 0, 0, 1],
      intro: [0, 1, 1, 0, 0, 0],
      battle: [0, 0, 0, 1, 1, 0],
    },
  ));

test('undo cuts a chain short, and nothing follows it', () =>
  expectLevels(
    CHAIN,
    { 0.2: '[audio: intro play chain:battle]', 0.6: { undo: true } },
    { at: [0.4, 0.8, 1.5], calm: [0, 1, 1], intro: [1, 0, 0], battle: [0, 0, 0] },
  ));

test('undo and reload restore the loops at their volumes, and replay no effect', () =>
  expectLevels(
    `
openings: [{ text: "[audio: day play]" }]
audio:
  tracks:
    - { id: day, file: "1" }
    - { id: night, file: "1" }
    - { id: rain, file: "1", kind: ambience }
    - { id: bell, file: "0.3", kind: effect }`,
    {
      0.4: '[audio: night play] [audio: rain play] [audio: rain volume 0.5] [audio: bell play]',
      0.8: { reload: true },
      1.2: '[audio: stop]',
      1.6: { undo: true },
      2: { undo: true },
    },
    {
      at: [0.2, 0.6, 1, 1.4, 1.8, 2.2],
      day: [1, 0, 0, 0, 0, 1],
      night: [0, 1, 1, 0, 1, 0],
      rain: [0, 0.5, 0.5, 0, 0.5, 0],
      bell: [0, 1, 0, 0, 0, 0],
    },
  ));

test('a track that ducks lowers music and ambience, but not itself, until it ends', () =>
  expectLevels(
    `
openings: [{ text: "[audio: song play] [audio: rain play]" }]
audio:
  tracks:
    - { id: song, file: "1" }
    - { id: rain, file: "1", kind: ambience }
    - { id: shout, file: "1", kind: effect, duck: true }`,
    { 0.4: '[audio: shout play]' },
    {
      at: [0.2, 0.7, 1.3, 2.2],
      song: [1, 0.15, 0.15, 1],
      rain: [1, 0.15, 0.15, 1],
      shout: [0, 1, 1, 0],
    },
  ));

test('a playlist goes round with its gap, past a track that cannot be played', () =>
  expectLevels(
    `
audio:
  tracks: [{ id: one, file: "0.5" }, { id: lost, file: none }, { id: two, file: "0.5" }]
  playlist: { tracks: [one, lost, two], gap: 0.4 }`,
    {},
    {
      at: [0.25, 0.7, 1.15, 1.65, 2.1],
      one: [1, 0, 0, 0, 1],
      lost: [0, 0, 0, 0, 0],
      two: [0, 0, 1, 0, 0],
    },
  ));

test('music chosen by a condition fades over the playlist, and gives it back', () =>
  expectLevels(
    `
variables: { health: { type: number, start: 50 } }
audio:
  tracks: [{ id: calm, file: "1" }, { id: danger, file: "1" }]
  playlist: { tracks: [calm] }
  music: [{ track: danger, if: health < 20, fade: 0.8 }]`,
    { 0.4: '[health: -40]', 1.6: '[health: +40]' },
    {
      at: [0.2, 0.8, 1.4, 2, 2.6],
      calm: [1, 0.5, 0, 0.5, 1],
      danger: [0, 0.5, 1, 0.5, 0],
    },
  ));

test('each kind has its own volume, and a paused track goes on from its place', () =>
  expectLevels(
    `
openings: [{ text: "[audio: song play] [audio: rain play] [audio: bell play]" }]
audio:
  tracks:
    - { id: song, file: "1" }
    - { id: rain, file: "1", kind: ambience }
    - { id: bell, file: "1.6", kind: effect }`,
    {
      0.4: { levels: { music: 0.5, ambience: 0.2, effect: 0.8 } },
      0.8: { levels: { music: 0, ambience: 0, effect: 0 } },
      1.2: { voice: 'pause' },
      1.4: { levels: {} },
      1.8: { voice: 'resume' },
    },
    {
      at: [0.2, 0.6, 1, 1.6, 2, 2.4],
      song: [1, 0.5, 0, 0, 1, 1],
      rain: [1, 0.2, 0, 0, 1, 1],
      bell: [1, 0.8, 0, 0, 1, 0],
    },
  ));
