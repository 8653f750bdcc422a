import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { openStory } from '../moves/open';
import { showValue } from '../state/words';
import { chartOf } from './map';
import { partAt } from './parts';
import { usualWidget } from './usual-widget';
import { choicesOn, readWidget, whyHidden } from './widgets';

const world = worldOf(`
variables:
  room: { type: string, start: hall }
  mood: { type: string, options: [very_calm] }
  rooms:
    type: json
    rows: { exits: { type: json }, found: { type: boolean } }
    start:
      hall: { name: The Great Hall, exits: { east: well, south: crypt } }
      well: { found: true, exits: [hall] }
      crypt: { exits: { south: vault } }
      vault: {}
  foes:
    type: json
    show: it.at == room
    rows: { at: { type: string }, hp: { type: number, start: 2 }, plan: { type: string, player: hidden } }
    start: { rat: { at: hall }, bat: { at: hall, hp: 0 }, lich: { at: crypt } }
  wares: { type: json, rows: { price: { type: number } }, start: { rope: {} } }
  bag: { type: json, rows: { qty: { type: number } } }
actions:
  - { id: hit, params: { foe: { from: 'where(foes, it.hp > 0)' } } }
  - { id: go, params: { way: { from: 'rooms[room].exits' } } }
widgets:
  - { type: table, variable: foes }
  - { type: table, variable: foes, show: it.hp > 0 }
  - { type: value, variable: foes.rat.plan }
  - { type: bar, variable: foes.lich.hp }
  - { type: shop, variable: wares, buttons: [{ name: Haggle, say: 'Less for the {{it.id}}?' }] }`);
const { state } = openStory({ world, path: [], now: 0 }, { opening: '' });
const sight = { world, state };
const usual = (id: string) => usualWidget(sight, partAt(sight, id));

test('rows are drawn by the fields that they have', () => {
  const types = ['rooms', 'foes', 'wares', 'bag'].map((id) => usual(id).type);
  expect(types).toEqual(['map', 'roster', 'shop', 'inventory']);
});

test('a widget prints no hidden field, and no row out of play unless it chooses its own rows', () => {
  const [inPlay, chosen, secret, elsewhere] = world.widgets;
  expect(readWidget(world, state, inPlay).value).toEqual({
    rat: { at: 'hall', hp: 2 },
    bat: { at: 'hall', hp: 0 },
  });
  expect(Object.keys(readWidget(world, state, chosen).value)).toEqual(['rat', 'lich']);
  for (const widget of [secret, elsewhere])
    expect(whyHidden(world, state, widget)).toContain('out of the player’s sight');
});

test('a row has a button for each action that can take it', () => {
  expect(choicesOn(world, state, usual('foes'))).toMatchObject([
    { action: 'hit', params: { foe: 'rat' } },
  ]);
  expect(choicesOn(world, state, usual('rooms')).map(({ params }) => params)).toEqual([
    { way: 'east' },
    { way: 'south' },
  ]);
  expect(choicesOn(world, state, world.widgets[4])).toMatchObject([{ say: 'Less for the rope?' }]);
});

test('a map has the places found and the exits from them, by the compass', () => {
  const { spots } = chartOf(sight, partAt(sight, 'rooms'), 'hall', {});
  expect(spots.map(({ row, x, y, isFound }) => [row.id, x, y, isFound])).toEqual([
    ['hall', 0, 0, true],
    ['well', 100, 0, true],
    ['crypt', 0, 100, false],
  ]);
});

test('a text that is a row’s or an option’s id is shown by its name', () => {
  const shown = ['room', 'mood'].map((id) =>
    showValue(state.variables[id], world.variables[id], world),
  );
  expect(shown).toEqual(['The Great Hall', 'Very calm']);
});

test('a room keeps its own name when foes are keyed by room', () => {
  const world = worldOf(`
variables:
  room: { type: string, options: [hall, crypt] }
  rooms: { type: json, rows: { x: { type: number } }, start: { hall: { name: Great Hall }, crypt: {} } }
  foes: { type: json, rows: { hp: { type: number } }, start: { crypt: { name: The Wight } } }`);
  const names = ['hall', 'crypt'].map((id) => showValue(id, world.variables.room, world));
  expect(names).toEqual(['Great Hall', 'Crypt']);
});
