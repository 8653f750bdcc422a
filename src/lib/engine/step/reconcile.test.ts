import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { emptyState } from '../state/game-state';
import { applyPatch, diffStates } from '../state/patch';
import { reconcile } from './reconcile';

/** Reads a state in each world in turn, saving it as a move would, with any values given. */
function through(...editions: [yaml: string, values?: object][]) {
  return editions.reduce((stored, [yaml, values]) => {
    const { state } = reconcile(worldOf(`variables: { ${yaml} }`), stored);
    const played = { ...state, variables: { ...state.variables, ...values } };
    return applyPatch(stored, JSON.parse(JSON.stringify(diffStates(stored, played))));
  }, emptyState()).variables;
}

const GOLD = 'gold: { type: number, start: 50 }';
const COINS = 'coins: { type: number, start: 50, formerly: [gold] }';
const foes = (fields: string) => `foes: { type: json, rows: { ${fields} }, start: { rat: {} } }`;
const HP = foes('hp: { type: number }');

test('a value survives a rename undone, in a story begun before or after it', () => {
  expect(through([GOLD], [COINS, { coins: 80 }], [GOLD])).toEqual({ gold: 80 });
  expect(through([COINS, { coins: 80 }], [GOLD], [COINS])).toEqual({ coins: 80 });
  const cash = 'cash: { type: number, formerly: [gold, coins] }';
  expect(through([cash, { cash: 7 }], [GOLD], [COINS])).toEqual({ coins: 7 });
});

test('a new variable that takes a former id starts afresh', () => {
  expect(through([COINS, { coins: 80 }], [`${COINS}, ${GOLD}`])).toEqual({ coins: 80, gold: 50 });
});

test('a list that is retyped and taken back has its items', () => {
  const list = 'bag: { type: json }';
  expect(through([list, { bag: ['rope'] }], ['bag: { type: string }'])).toEqual({ bag: '' });
  expect(through([list, { bag: ['rope'] }], ['bag: { type: number }'], [list])).toEqual({
    bag: ['rope'],
  });
});

test('rows follow fields that are added, renamed, narrowed, removed and put back', () => {
  const played = [HP, { foes: { rat: { hp: 8 } } }];
  const health = foes('health: { type: number, formerly: [hp] }');
  const mood = foes('mood: { type: string, start: calm }');
  expect(through(played, [health]).foes).toEqual({ rat: { health: 8 } });
  expect(through(played, [health], [HP]).foes).toEqual({ rat: { hp: 8 } });
  expect(through(played, [foes('hp: { type: number, max: 5 }')]).foes).toEqual({ rat: { hp: 5 } });
  expect(through(played, [mood]).foes).toEqual({ rat: { mood: 'calm' } });
  expect(through(played, [mood], [HP]).foes).toEqual({ rat: { hp: 8 } });
});

test('a table that is given rows keeps its values', () => {
  const loose = ['foes: { type: json }', { foes: { bat: { hp: '2', note: 'x' } } }];
  expect(through(loose, [HP]).foes).toEqual({ bat: { hp: 2 } });
});
