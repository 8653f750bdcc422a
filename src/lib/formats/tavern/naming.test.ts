import { expect, it } from 'vitest';
import { cardOf, importWorld, said } from '../../../../tests/support/files';
import { Report } from '../common/report';
import { writeCard } from './write-card';

it.each([
  cardOf({ name: ' ' }),
  { taleloom: 1, name: null },
  { version: '21.0.0', name: '', entries: [] },
])('says that it named a world after its file: %j', async (data) => {
  const { world, report } = await importWorld(data, 'Harbour.json');
  expect(world.name).toBe('Harbour');
  expect(said(report, 'changed')).toContain('It has no name, so it takes the file’s: Harbour');
});

it('names lore after its first key, and gives it back with no title', async () => {
  const entries = ['Gull Rock', 'lamp'].map((key) => ({ keys: [key, 'other'], content: 'Text.' }));
  const { world } = await importWorld(cardOf({ description: '', character_book: { entries } }));
  expect(world.entries).toMatchObject([{ id: 'gull-rock', name: 'Gull Rock' }, { id: 'lamp' }]);
  expect(writeCard(world, new Report()).data.character_book.entries[0].comment).toBe('');
});

it('lists no loss for a card, which holds the whole world', async () => {
  const entries = [{ name: 'Cellar', text: 'Wet.', if: 'turn > 2' }];
  const report = new Report();
  writeCard((await importWorld({ taleloom: 1, name: 'Inn', entries })).world, report);
  expect(report.dropped).toEqual([]);
  expect(said(report, 'changed')).toMatch(/^In other programs, .* are off: Cellar/);
});
