import { expect, it } from 'vitest';
import { importWorld, said } from '../../../../tests/support/files';
import { Report } from '../common/report';
import { writeCard } from '../tavern/write-card';
import { writeYumina } from './write-yumina';

const SHOP = `
taleloom: 1
name: Shop
entries: [{ name: Foe, each: foes, text: '{{= it.hp}} left' }]
variables:
  gold: { type: number, min: 0, spent: true, keep: true }
  foes: { type: json, rows: { hp: { type: number } }, show: it.hp > 0 }
actions: [{ id: buy, means: Buying., then: [{ change: 'gold: -1' }] }]
`;

it('names what records and actions lose in Yumina', async () => {
  const report = new Report();
  writeYumina((await importWorld(SHOP)).world, report);
  expect(said(report, 'dropped').split('\n')).toEqual([
    'Repeating for each row: Foe.',
    'Refusing to overdraw a number: gold.',
    'Keeping a value for the next story: gold.',
    'Showing only the rows in play: foes.',
    'The types and limits of fields: foes.',
    'Doing an action in words: buy.',
    'Actions’ parameters, requirements, checks and effects: buy.',
    'Expressions and templates in text, which stay as written: Foe.',
    'Buttons for actions.',
  ]);
});

it('switches off an entry of a card that only our engine can fill in', async () => {
  const report = new Report();
  const { data } = writeCard((await importWorld(SHOP)).world, report);
  expect(data.character_book.entries[0].enabled).toBe(false);
  expect(said(report, 'changed')).toContain('are off: Foe');
});
