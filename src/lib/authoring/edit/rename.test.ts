import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { partKey } from '../parts/parts';
import { lintWorld } from '../lint/lint';
import { referencesOf } from '../references/references';
import { emptyState } from '$lib/engine/state/game-state';
import { reconcile } from '$lib/engine/step/reconcile';
import type { World } from '$lib/engine/world/types';
import { idFault, idFor, itemsOf, ITEM_KINDS, type Kind } from './items';
import { renameItem } from './rename';

/** Names each kind of item in every way that a world can. */
const WORLD = worldOf(`
settings: { narrator: "{{original}} Gold: {{gold}}." }
openings:
  - { id: dock, text: "You have {{ Gold }}. [Purse of coins: +1] [Note: gold]", set: { gold: 3, crew.ada.pay: 2 } }
  - { id: inn, text: 'Rain. [bag: push "gold"]' }
groups: [{ id: town, if: gold > 1, openings: [dock] }]
entries:
  - { id: bank, if: 'var("gold") > 1 and opening == "dock"', keys: ["{{place}}"], group: town, text: "{{getvar::gold}}, {{crew.ada.pay}}" }
  - { id: vault, enabled: false, if: '["dock", "inn"] contains opening', text: gold }
variables:
  gold: { type: number, name: Purse of coins, min: 0, max: 99, behaviorRules: "Write [gold: -5] for a meal." }
  gold_rush: { type: boolean, model: read, group: town }
  max-oil: { type: number, formula: "gold * 2 + crew.ada.pay" }
  place: { type: string, start: gold, model: read, if: gold_rush }
  crew: { type: json, start: { ada: { pay: 1 } }, model: read }
  bag: { type: json, model: read }
  start: { type: number, model: read, if: var("max-oil") > 0 }
actions: [{ id: pay, if: gold >= 1 }]
behaviors:
  - id: wages
    when: { action: pay }
    if: place == "gold" and crew["ada"].pay < gold
    otherwise: Only {{gold}}.
    then:
      - change: "gold: -crew.ada.pay * 2"
      - change: "[crew.ada.pay: +gold]"
      - change: "place: set {{gold}} gold"
      - change: "start: set start + 1"
      - change: "gold_rush: toggle"
      - change: { variable: bag, op: push, value: { gold: "{{gold}}", variable: gold } }
      - change: { variable: place, pickFrom: bag, avoid: { history: bag, last: 1 } }
      - instruct: They hold {{gold}}.
      - switchOn: { entry: vault }
      - switchOff: { variable: gold }
      - switchOff: { group: town }
  - { id: audit, when: { changed: crew.ada }, then: [{ switchOff: { behavior: wages } }, { removeInstruction: wages }] }
  - { id: broke, when: { becomes: gold == 0 }, then: [{ end: Broke, text: "{{gold}}" }] }
widgets:
  - { type: bar, variable: gold, max: var("max-oil") }
  - { type: buttons, choices: [{ name: Pay, action: pay, if: gold > 0 }] }
audio:
  tracks: [{ id: tune, file: assets/tune.ogg }]
  music: [{ track: tune, if: gold > 50 }]
tests:
  - steps:
      - { say: Hi, reply: "[GOLD: +5]", tracked: { gold: 9 }, expect: gold == 9 }
      - { action: pay }
      - { set: { gold: 1 } }
`);

const ITEMS = ITEM_KINDS.flatMap((kind) => itemsOf(WORLD, kind).map(({ id }) => ({ kind, id })));
const errorsOf = (world: World) => lintWorld(world).filter(({ level }) => level === 'error');
const renamed = (kind: Kind, from: string, id: string, world = WORLD) =>
  renameItem(world, kind, from, { id, name: id });

describe('renaming', () => {
  it('leaves every reference pointing at the same item, whatever the new id', () => {
    const awkward = fc.constantFrom(
      'and',
      'not',
      'true',
      '2d6',
      '7',
      'a-b',
      'min',
      'set',
      'id',
      'if',
      'code',
      '金币',
    );
    const anyId = fc.oneof(awkward, fc.string({ unit: 'grapheme', maxLength: 8 }));
    const errors = errorsOf(WORLD).length;
    fc.assert(
      fc.property(fc.constantFrom(...ITEMS), anyId, ({ kind, id }, name) => {
        const to = idFault(WORLD, kind, name) ? idFor(WORLD, kind, name) : name;
        const [oldKey, newKey] = [partKey({ kind, id }), partKey({ kind, id: to })];
        const links = (world: World) =>
          referencesOf(world)
            .map((link) =>
              [partKey(link.from), link.use, partKey(link.to)]
                .map((key) => (key === oldKey ? newKey : key))
                .join(' '),
            )
            .sort();
        const after = renamed(kind, id, to);
        expect(links(after)).toEqual(links(WORLD));
        expect(errorsOf(after)).toHaveLength(errors);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  it('rewrites a variable in expressions, macros and directives, and not where it is only a word', () => {
    const { openings, entries, variables, behaviors, tests } = renamed(
      'variable',
      'gold',
      'hard-cash',
    );
    expect(openings[0]).toMatchObject({
      text: 'You have {{ hard-cash }}. [hard-cash: +1] [Note: gold]',
      set: { 'hard-cash': 3 },
    });
    expect(openings[1]).toBe(WORLD.openings[1]);
    expect(entries[1]?.text).toBe('gold');
    expect(Object.keys(variables).slice(0, 2)).toEqual(['hard-cash', 'gold_rush']);
    expect(variables['hard-cash']?.behaviorRules).toBe('Write [hard-cash: -5] for a meal.');
    expect(variables.place).toEqual(WORLD.variables.place);
    expect(behaviors[0]?.if).toBe('place == "gold" and crew["ada"].pay < var("hard-cash")');
    expect(behaviors[0]?.then).toContainEqual({ change: 'place: set {{hard-cash}} gold' });
    expect(behaviors[0]?.then).toContainEqual({
      change: { variable: 'bag', op: 'push', value: { gold: '{{hard-cash}}', variable: 'gold' } },
    });
    expect(tests?.[0]?.steps[0]).toMatchObject({
      reply: '[hard-cash: +5]',
      tracked: { 'hard-cash': 9 },
    });
  });

  it('follows an opening into expressions, and a behavior to its instruction', () => {
    expect(renamed('opening', 'dock', 'pier').entries.map((entry) => entry.if)).toEqual([
      'var("gold") > 1 and opening == "pier"',
      '["pier", "inn"] contains opening',
    ]);
    expect(renamed('behavior', 'wages', 'payday').behaviors[1]?.then[1]).toEqual({
      removeInstruction: 'payday',
    });
  });

  it('keeps a story’s value through any run of renames', () => {
    const stored = { ...emptyState(), variables: { gold: 42 } };
    fc.assert(
      fc.property(fc.array(fc.constantFrom('gold', 'coins', 'cash'), { minLength: 1 }), (ids) => {
        let [world, from] = [WORLD, 'gold'];
        for (const to of ids) [world, from] = [renamed('variable', from, to, world), to];
        expect(reconcile(world, stored).state.variables[from]).toBe(42);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('will not hand an old id, and so its stored values, to another variable', () => {
    const world = renamed('variable', 'gold', 'coins');
    expect(idFault(world, 'variable', 'gold')).toMatch(/Stories still keep the value of/);
    expect(idFor(world, 'variable', 'Gold')).toBe('gold_2');
    expect(idFault(world, 'variable', 'gold', 'coins')).toBeUndefined();
  });
});
