import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { emptyState } from '../state/game-state';
import { reconcile } from '../step/reconcile';
import { scopeOf } from '../state/scope';
import { evaluate } from './evaluate';

const world = worldOf(`
variables:
  gold: { type: number, start: 20 }
  max-oil: { type: number, name: Tank size, start: 9 }
  lamp: { type: boolean, start: true }
  place: { type: string, start: shop }
  notes: { type: string, start: "a, b||c" }
  crew: { type: json, start: [{ id: ana, name: Ana, pay: 3 }] }
  好感: { type: number, start: 2 }`);
const scope = scopeOf(world, reconcile(world, emptyState()).state);

test.each([
  ['gold >= 20 and place == "shop"', true],
  ['not gold > 20 or false', true],
  ['2 ^ 3 ^ 2', 64],
  ['-2 ^ 2', 4],
  ['1 + 2 * 3 % 4', 3],
  ['gold / 0', 0],
  ['（gold − 2）× 2 ÷ 4', 9],
  ['{max-oil} + var("max-oil") + {Tank size}', 27],
  ['lamp + 1', 2],
  ['lamp == 1', false],
  ['"20" == gold', false],
  ['crew.0.pay + crew[0].pay + crew.ana.pay', 9],
  ['crew contains "Ana" and crew not contains "Bo"', true],
  ['crew.0 == {"pay": 3, "name": "Ana", "id": "ana"}', true],
  ['IF(lamp, "lit", missing)', 'lit'],
  ['clamp(gold, 0, 5) + len(notes) + sum([1, 2]) + MAX(1, 4)', 15],
  ['missing > 1 or 好感 == 2', true],
  ['has(crew.bo) or try(crew.bo, 0) == 1', false],
  ['notes != ""', true],
])('%s is %j', (source, value) => expect(evaluate(source, scope)).toEqual({ value }));

test.each([
  ['', 'empty'],
  ['gold = 20', 'Compare with =='],
  ['gold >', 'ends too soon'],
  ['place == "shop', 'closing quote'],
  ['mana > 1', 'no variable "mana"'],
  ['place > 1', '"shop" is not a number'],
  ['crew.constructor', 'no "constructor"'],
  ['toString(1)', 'no function'],
  ['10 ^ 999', 'finite'],
  ['2d6', 'only in an effect'],
  [`${'('.repeat(65)}1${')'.repeat(65)}`, 'limit of 64 levels'],
])('%s fails', (source, message) => expect(evaluate(source, scope).error).toContain(message));
