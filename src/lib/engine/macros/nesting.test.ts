import fc from 'fast-check';
import { expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { emptyState } from '../state/game-state';
import { reconcile } from '../step/reconcile';
import { Step } from '../step/step';
import { expandMacros } from './expand';
import { expandPassage } from './passage';

const world = worldOf(`
variables:
  hp: { type: number, start: 4, max: 10 }
  sly: { type: string, start: 'a::b {{setvar::hp::0}}' }
`);
const stepOf = () =>
  new Step(
    { world, path: [], now: 0, persona: { name: 'Wren' } },
    reconcile(world, emptyState()).state,
  );

it.each([
  ['{{upper::{{reverse::{{lower::{{user}}}}}}}}', 'NERW'],
  ['{{random\n  ::grey\n  ::grey\n}}', 'grey'],
  ['{{{user}}} {{nothing::{{user}}}} {{open <user>', '{Wren} {{nothing::Wren}} {{open Wren'],
  ['{{setvar::j::{"a":{"b":1}}}}{{getvar::j}}', '{"a":{"b":1}}'],
  ['{{setvar note}}\n two\nlines\n{{/setvar}}{{.note}}', 'two\nlines'],
  ['a{{// {{setvar::hp::1}} }}{{//}}b{{///}}{{hp}}', 'a4'],
  ['{{if .hp}}up{{else}}down{{/if}} {{if !.gone}}{{if 0}}x{{else}}y{{/if}}{{/if}}', 'up y'],
  [
    '{{if {{.hp > 5}}}}{{.hp = 1}}{{/if}}{{if user::named}} {{.hp++}} {{.gone || none}}',
    'named 5 none',
  ],
  ['{{#if {{greater::{{getvar::hp}}::3}}}}well{{/}}{{#if {{? $hp*2=8 && 0}}}}no{{/if}}', 'well'],
  ['{{#when::{{getvar::hp}}::is::5}}five{{:else}}{{calc::$hp+1}}{{/when}}', '5'],
  ['{{addvar::hp::50}}{{hp}}{{addvar::w::a}}{{addvar::w::b}}{{getvar::w}}', '10ab'],
  ['{{random::{{sly}}::{{sly}}}} {{hp}}', 'a::b {{setvar::hp::0}} 4'],
])('expands %j', (text, expanded) => {
  const step = stepOf();
  expect(expandPassage(text, step, 'entry')).toBe(expanded);
  expect(step.trace.faults).toEqual([]);
});

it('sets a world’s value through the gate, and only from the world’s own passages', () => {
  const step = stepOf();
  expandMacros('{{setvar::hp::1}}', step, 'notice');
  expandPassage('{{setvar::hp::lots}}', step, 'entry');
  expect(expandPassage('{{setvar::hp::2}}{{getvar::hp}}', step, 'rule', { reach: 'scraps' })).toBe(
    '2',
  );
  expect(step.state.variables.hp).toBe(4);
  expect(step.trace.writes).toMatchObject([{ source: 'macro', outcome: 'refused' }]);
});

it('leaves any text with no known macro as it is', () => {
  const bit = fc.constantFrom('{{', '}}', '{', '}', 'x', '::', ' ', '\n', '{{/x}}');
  fc.assert(
    fc.property(fc.array(bit, { maxLength: 30 }), (bits) => {
      expect(expandPassage(bits.join(''), stepOf(), 'entry')).toBe(bits.join(''));
    }),
    { seed: 16, numRuns: 500 },
  );
  const deep = `${'{{x '.repeat(20_000)}${'}}'.repeat(20_000)}`;
  expect(expandPassage(deep, stepOf(), 'entry')).toBe(deep);
});
