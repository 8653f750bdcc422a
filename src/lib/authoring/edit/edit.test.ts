import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { LIMITS } from '$lib/base/limits';
import { validateWorld } from '$lib/engine/world/validate';
import { addItem } from './add';
import { differences } from './differences';
import { itemsOf, moveItem, ITEM_KINDS, replaceItem } from './items';
import { entriesBroughtBy } from './try-sentence';
import { usersOf } from './users';
import { changeVariable, newVariable, retype } from './variables';

const WORLD = worldOf(`
entries:
  - { name: Cellar, keys: [cellar], text: Damp. }
  - { name: Safe, keys: [safe], if: open, text: "{{max-oil}} cans." }
  - { name: Voice, text: Spare. }
variables:
  max-oil: { type: number }
  place: { type: string }
  open: { type: boolean }
  bag: { type: json }
behaviors:
  - { name: Burn, when: turn, if: var("max-oil") > 0, then: [change: "max-oil: -1"] }
`);

describe('adding', () => {
  it('gives any name a free id, in a world that the schema takes unchanged', () => {
    const name = fc.oneof(
      fc.string(),
      fc.constantFrom('Cellar', 'constructor', 'Time', 'turn', 'MAX OIL', '生命'),
    );
    fc.assert(
      fc.property(fc.constantFrom(...ITEM_KINDS), name, (kind, each) => {
        const { world } = addItem(addItem(WORLD, kind, each).world, kind, each);
        const ids = itemsOf(world, kind).map(({ id }) => id);
        expect(new Set(ids).size).toBe(itemsOf(WORLD, kind).length + 2);
        expect(validateWorld(world).value).toEqual(world);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['variable', 'Lamp oil', 'lamp_oil'],
    ['variable', 'Time', 'time_2'],
    ['variable', 'Max oil', 'max_oil_2'],
    ['entry', 'The keeper’s log', 'the-keepers-log'],
    ['entry', '?!', 'entry'],
  ] as const)('calls the %s "%s" %s', (kind, name, id) => {
    expect(addItem(WORLD, kind, name).id).toBe(id);
  });

  it('refuses an item past the limit', () => {
    const behaviors = Array(LIMITS.behaviors).fill(WORLD.behaviors[0]);
    expect(() => addItem({ ...WORLD, behaviors }, 'behavior', 'More')).toThrow(
      '5,000 behaviors at most',
    );
  });
});

describe('a variable', () => {
  it('is precise wherever it can be, until the creator says no', () => {
    const text = changeVariable(newVariable('string'), { options: ['a'] });
    expect(text.precise).toBe(true);
    expect(changeVariable(text, { model: 'read' }).precise).toBeUndefined();
    expect(
      changeVariable({ ...text, precise: undefined }, { options: ['a', 'b'] }).precise,
    ).toBeUndefined();
  });

  it('converts its start and drops its old settings when retyped', () => {
    expect(retype({ ...newVariable('number'), start: 8 }, 'string')).toEqual({
      type: 'string',
      start: '8',
    });
    expect(retype({ type: 'string', start: 'calm', options: ['calm'] }, 'json')).toEqual({
      type: 'json',
    });
  });
});

it('lists what uses an item, each once', () => {
  expect(
    usersOf(WORLD, { kind: 'variable', id: 'max-oil' }).map(({ name, uses }) => [name, ...uses]),
  ).toEqual([
    ['Safe', 'reads'],
    ['Burn', 'reads', 'writes'],
  ]);
});

it('tells which keyed entries a sentence brings in', () => {
  expect(entriesBroughtBy(WORLD, 'The safe is in the CELLAR.').map(({ id }) => id)).toEqual([
    'cellar',
  ]);
});

it('moves an item, and tells how two worlds differ', () => {
  const moved = moveItem(WORLD, 'entry', 'voice', 'cellar');
  expect(moved.entries.map(({ id }) => id)).toEqual(['voice', 'cellar', 'safe']);
  const after = {
    ...addItem(replaceItem(WORLD, 'entry', 'safe'), 'group', 'Town').world,
    name: 'Other',
  };
  expect(differences(WORLD, after)).toEqual([
    'Removes the entry “Safe”',
    'Adds the group “Town”',
    'Changes the world’s name',
  ]);
});
