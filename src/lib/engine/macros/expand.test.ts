import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { emptyState } from '../state/game-state';
import { reconcile } from '../step/reconcile';
import { Step } from '../step/step';
import { expandMacros } from './expand';

const world = worldOf(`
character: Luna
variables:
  max-oil: { type: number, start: 9 }
  time: { type: string, start: dusk }
  trick: { type: string, start: "{{user}} $&" }
  crew: { type: json, start: [{ pay: 3 }] }`);
const scene = {
  world,
  path: [],
  now: Date.UTC(2026, 0, 2, 23, 30),
  utcOffset: 60,
  persona: { name: 'Kai' },
  said: 'Hello',
};
const expand = (text: string) =>
  expandMacros(text, new Step(scene, reconcile(world, emptyState()).state), 'test');

test.each([
  ['{{user}}, {{CHAR}} and <USER>', 'Kai, Luna and Kai'],
  ['<user> and <Bot>, <char>x</char>', 'Kai and Luna, <char>x</char>'],
  ['{{max-oil}} {{crew.0.pay}} {{crew}}', '9 3 [{"pay":3}]'],
  ['{{trick}}', '{{user}} $&'],
  ['{{time}} {{weekday}} {{isodate}}', '00:30 Saturday 2026-01-02'],
  ['a \n{{trim}}\n b{{// aside}}', 'ab'],
  ['{{roll::3d1+2}} {{random::x::x}} {{pick:y,y}}', '5 x y'],
  ['{{lastMessage}} {{persona}}', 'Hello Name: Kai'],
  ['{{unknown}} {{constructor}} {{roll::lots}}', '{{unknown}} {{constructor}} {{roll::lots}}'],
])('%j gives %j', (text, wanted) => expect(expand(text)).toBe(wanted));
