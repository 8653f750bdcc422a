import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addItem } from '$lib/authoring/edit/add';
import { patched } from '$lib/authoring/edit/fields';
import { idFor, itemsOf, moveItem, replaceItem, type Kind } from '$lib/authoring/edit/items';
import { renameItem } from '$lib/authoring/edit/rename';
import type { Effect, World } from '$lib/engine/world/types';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
import { textAfterEdit, textWarnings, worldText } from '$lib/formats/yaml/world-text';

const SOURCE = `# top
taleloom: 1
name: Keeper # title

openings:
  # first opening
  - text: |
      You have {{oil}} cans.
  - text: Dawn. # second opening
entries:
  # above dark
  - name: Dark
    if: oil <= 0 # beside if
    text: 'Nothing: at all.'
  # above cellar
  - {name: Cellar, keys: cellar, text: Damp.}
variables:
  # above oil
  oil:
    type: Number
    start: 4 # beside start
  # above lit
  lit: {type: switch, start: yes}
behaviors:
  - name: Burn # beside name
    when: turn
    then:
      # above effect
      - change: 'oil: -1'
# end
`;
const read = (text: string) => readWorldYaml(text).value as World;
const WORLD = read(SOURCE);
const commentsIn = (text: string) => [...text.matchAll(/# [a-z ]+$/gm)].map(String).sort();

const edit = fc.record({
  verb: fc.constantFrom('add', 'rename', 'write', 'move', 'delete'),
  kind: fc.constantFrom<Kind>('opening', 'entry', 'variable', 'behavior'),
  at: fc.nat(),
  text: fc.oneof(
    fc.string({ unit: fc.constantFrom(...'ab :-"\n{[*&金') }),
    fc.constantFrom('null', '12', 'yes'),
  ),
});
type Edit = typeof edit extends fc.Arbitrary<infer Value> ? Value : never;

function apply(world: World, { verb, kind, at, text }: Edit) {
  const items = itemsOf(world, kind);
  const item = items[at % items.length];
  if (verb === 'add' || !item) return addItem(world, kind, text).world;
  if (verb === 'rename')
    return renameItem(world, kind, item.id, { id: idFor(world, kind, text, item.id), name: text });
  if (verb === 'move') return moveItem(world, kind, item.id, items[0]?.id ?? '');
  if (verb === 'delete') return replaceItem(world, kind, item.id);
  return replaceItem(
    world,
    kind,
    item.id,
    patched(item, 'text' in item ? { text } : { description: text }),
  );
}

it('returns the text untouched while the world is', () => {
  expect(worldText(WORLD, SOURCE)).toBe(SOURCE);
});

it('changes only the line that an edit touches', () => {
  const world = {
    ...WORLD,
    variables: { ...WORLD.variables, oil: { type: 'number' as const, start: 9 } },
  };
  expect(worldText(world, SOURCE).replace('\n\n# end', '\n# end')).toBe(
    SOURCE.replace('start: 4', 'start: 9'),
  );
});

it('reads back as the edited world, with every comment unless its item was deleted', () => {
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
      let [world, source] = [WORLD, SOURCE];
      for (const each of edits) {
        const next = apply(world, each);
        source = textAfterEdit(world, next, source) ?? '';
        world = next;
      }
      const text = worldText(world, source);
      expect(read(text)).toEqual(world);
      expect(Object.keys(read(text).variables)).toEqual(Object.keys(world.variables));
      expect(text).toMatch(/^# top\ntaleloom: 1\n.*name: Keeper # title\n/s);
      if (edits.every(({ verb }) => verb !== 'delete'))
        expect(commentsIn(text)).toEqual(commentsIn(SOURCE));
    }),
    { seed: 1, numRuns: 120 },
  );
});

it('moves a comment with its item, and deletes it with it', () => {
  expect(worldText(moveItem(WORLD, 'entry', 'cellar', 'dark'), SOURCE)).toMatch(
    /# above cellar\s+- \{name: Cellar.*\s+# above dark\s+- name: Dark/,
  );
  expect(worldText(replaceItem(WORLD, 'entry', 'dark'), SOURCE)).not.toContain('above dark');
  expect(worldText(replaceItem(WORLD, 'variable', 'oil'), SOURCE)).not.toContain('above oil');
});

it('gives a deleted item’s comment to no new one, and keeps that of an edited effect', () => {
  const { world } = addItem(replaceItem(WORLD, 'entry', 'cellar'), 'entry', 'Attic');
  expect(worldText(world, SOURCE)).not.toContain('above cellar');
  const then = [{ change: 'oil: -2' }, { notify: 'It gutters.' }];
  const behaviors = WORLD.behaviors.map((behavior) => ({ ...behavior, then }));
  expect(worldText({ ...WORLD, behaviors }, SOURCE)).toMatch(/# above effect\s+- change: .oil: -2/);
});

it('changes one use of an anchor without the others', () => {
  const source = `taleloom: 1\nname: A\nvariables:\n  a: &stat {type: number, max: 9} # shared\n  b: *stat\n  c: {<<: *stat, min: 1}\n`;
  const before = read(source);
  const world = {
    ...before,
    variables: { ...before.variables, a: { type: 'number' as const, max: 5 } },
  };
  const text = worldText(world, source);
  expect(read(text)).toEqual(world);
  expect(text).toContain('# shared');
});

it.each([
  ['a: -1', 'a: -2'],
  ['a: -1', 'a: -1'],
])(
  'keeps an effect’s comments when the one before it is removed and it is then edited (%s, %s)',
  (one, two) => {
    const source = `taleloom: 1
name: A
variables: { a: { type: number } }
behaviors:
  - when: turn
    then:
      # above first
      - change: '${one}' # beside first
      # above second
      - change: '${two}' # beside second
`;
    const withEffects = (world: World, change: (then: Effect[]) => Effect[]) => ({
      ...world,
      behaviors: world.behaviors.map((behavior) => ({ ...behavior, then: change(behavior.then) })),
    });
    const start = read(source);
    const shorter = withEffects(start, (then) => then.slice(1));
    const edited = withEffects(shorter, () => [{ change: { variable: 'a', op: 'add', value: 3 } }]);
    const text = worldText(
      edited,
      textAfterEdit(shorter, edited, textAfterEdit(start, shorter, source)),
    );
    expect(commentsIn(text)).toEqual(['# above second', '# beside second']);
    const second = withEffects(start, (then) => then.with(1, { change: 'a: -9' }));
    expect(worldText(second, source)).toMatch(/# above second\s+- change: .a: -9. # beside second/);
  },
);

it('warns of text that a # cuts short, until it is mended', () => {
  const source = 'taleloom: 1\nname: A\nentries:\n  - name: Door\n    text: Room #4\n';
  const world = read(source);
  expect(textWarnings(world, source)).toMatchObject([{ level: 'warning', where: 'YAML, line 5' }]);
  expect(textWarnings({ ...world, entries: [] }, source)).toEqual([]);
});
