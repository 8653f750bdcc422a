import { beforeEach, expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { openLibrary } from '../../../../tests/support/library';

const library = await openLibrary();
const world = worldOf('cover: assets/cover.png\nentries: [{ id: a, text: A }, { id: b, text: B }]');
const withEntries = (...texts: string[]) => ({
  world: { ...world, entries: texts.map((text) => ({ id: text[0].toLowerCase(), text })) },
});

beforeEach(() => library.wipe());

test('two editors of one world both keep their edits', async () => {
  const id = await library.createWorld({ world });
  await library.saveEdition(id, { world }, withEntries('B', 'A', 'C'));
  const saved = await library.saveEdition(id, { world }, withEntries('A!', 'B'));
  expect(saved).toEqual({
    seq: expect.any(Number),
    edition: withEntries('B', 'A!', 'C'),
    clashes: [],
  });
  expect(await library.openWorld('test')).toMatchObject(saved.edition);
});

test('an edit outlives a deletion, and of two edits of one item the other is kept', async () => {
  const id = await library.createWorld({ world });
  await library.saveEdition(id, { world }, withEntries('A, first', 'B, first'));
  const saved = await library.saveEdition(id, { world }, withEntries('A, second'));
  expect(saved).toEqual({
    seq: expect.any(Number),
    edition: withEntries('A, second', 'B, first'),
    clashes: ['entries: a'],
  });
  expect(await library.listClashes()).toMatchObject([
    { title: 'Test, entries: a', texts: ['text: A, second', 'text: A, first'] },
  ]);
});

test('an editor cannot bring an erased world back', async () => {
  const id = await library.createWorld({ world });
  await library.erase({ kind: 'world', id });
  await expect(library.saveEdition(id, { world }, withEntries('C'))).rejects.toThrow('erased');
});

test.each([
  ['no code', '', ['assets/cover.png', 'assets/room 1.png']],
  ['code', 'ui: { files: { index.tsx: "" } }', ['assets/cover.png']],
  ['a macro in a path', 'openings: [{ text: "![](assets/{{room}}.png)" }]', ['assets/cover.png']],
])(
  'an export of a world with %s leaves out a file whose last use was deleted',
  async (_, more, unused) => {
    const edited = worldOf(`pictures: [{ id: map, file: assets/map.png }]\n${more}`);
    const base = { world: { ...edited, cover: 'assets/cover.png' } };
    const paths = ['assets/cover.png', 'assets/map.png', 'assets/room 1.png'];
    const assets = Object.fromEntries(paths.map((path) => [path, Uint8Array.of(1)]));
    const id = await library.createWorld({ ...base, assets });
    await library.saveEdition(id, base, { world: edited });
    const gathered = await library.loadWorldToExport(id);
    expect(gathered.unused).toEqual(unused);
    expect(Object.keys(gathered.assets)).toEqual(paths.filter((path) => !unused.includes(path)));
  },
);
