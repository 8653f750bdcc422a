import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { saying } from '../../../../tests/support/narrators';
import { validateWorld } from '../world/validate';
import type { World } from '../world/types';

const RUNS = { seed: 14, numRuns: 120 };
const small = fc.integer({ min: 0, max: 12 });
const item = fc.constantFrom('rope', 'key', 'gem');

/** A change whose result can be worked out here, apart from the engine. */
const plainChange = fc.oneof(
  fc.record({ id: fc.constantFrom('gold', 'hp'), by: fc.integer({ min: -12, max: 6 }) }),
  fc.record({ op: fc.constantFrom('push', 'delete'), item }),
);
type Plain = typeof plainChange extends fc.Arbitrary<infer Value> ? Value : never;

const written = (change: Plain) =>
  'id' in change
    ? `${change.id}: ${change.by < 0 ? '' : '+'}${change.by}`
    : `bag: ${change.op} "${change.item}"`;

const effect = fc.oneof(
  plainChange.map((change) => ({ change: written(change) })),
  fc.constantFrom<object>(
    { change: 'oil: -1d4' },
    { change: 'wind: set 1d100' },
    { change: 'wind: +oil' },
    { notify: 'Wind {{wind}}.' },
    { raise: 'gust' },
    { end: 'Lost' },
  ),
);
const effects = fc.array(effect, { maxLength: 3 });
const behavior = fc.record(
  {
    when: fc.constantFrom<unknown>(
      'turn',
      { every: 2 },
      { becomes: 'oil < 4' },
      { changed: 'wind' },
      { event: 'gust' },
      { replySays: [] },
      { action: 'try' },
    ),
    then: effects,
    chance: fc.constant(50),
  },
  { requiredKeys: ['when', 'then'] },
);
const start = fc.record({ gold: small, hp: small, bag: fc.array(item, { maxLength: 2 }) });
type Start = { gold: number; hp: number; bag: string[] };

function worldWith({ gold, hp, bag }: Start, more: object): World {
  const { value, problems } = validateWorld({
    taleloom: 1,
    name: 'Random',
    variables: {
      gold: { type: 'number', start: gold, min: 0, spent: true },
      hp: { type: 'number', start: hp, min: 0, max: 12 },
      bag: { type: 'json', start: bag },
      oil: { type: 'number', start: 8, min: 0, model: 'read' },
      wind: { type: 'number', model: 'read' },
    },
    ...more,
  });
  expect(problems).toEqual([]);
  return value as World;
}

/** The values after each change in turn, and which kinds of change could not be made. */
function reckon(from: Start, changes: Plain[]) {
  const values = structuredClone(from);
  const faults = { isUnpaid: false, isMissing: false };
  for (const change of changes) {
    if (!('id' in change)) {
      const at = values.bag.indexOf(change.item);
      if (change.op === 'push') values.bag.push(change.item);
      else if (at < 0) faults.isMissing = true;
      else values.bag.splice(at, 1);
    } else if (change.id === 'hp') values.hp = Math.min(12, Math.max(0, values.hp + change.by));
    else if (values.gold + change.by < 0) faults.isUnpaid = true;
    else values.gold += change.by;
  }
  return { values, ...faults };
}

const changes = fc.array(plainChange, { minLength: 1, maxLength: 4 });

test('an action applies whole or not at all, by a button or in words', () =>
  fc.assert(
    fc.asyncProperty(start, changes, fc.boolean(), async (from, list, inWords) => {
      const then = [{ instruct: 'Done.' }, ...list.map((change) => ({ change: written(change) }))];
      const behaviors = [{ when: { action: 'go' }, then: [{ change: 'wind: +1' }] }];
      const session = await scratchStory(
        worldWith(from, { actions: [{ id: 'go', then }], behaviors }),
      );
      const trace = inWords
        ? (await session.send(saying('So.'), 'Go.', { attempts: [{ action: 'go' }] })).node?.trace
        : (await session.act('go')).trace;
      const { values, isUnpaid, isMissing } = reckon(from, list);
      const isDone = !isUnpaid && !isMissing;
      const { variables, instructions } = session.snapshot.state;
      expect(trace?.rulings?.map(({ outcome }) => outcome)).toEqual([isDone ? 'done' : 'refused']);
      expect(variables).toMatchObject({ ...(isDone ? values : from), wind: Number(isDone) });
      expect(Object.keys(instructions)).toHaveLength(Number(isDone));
    }),
    RUNS,
  ));

test('a reply that cannot pay in full changes nothing', () =>
  fc.assert(
    fc.asyncProperty(start, changes, async (from, list) => {
      const session = await scratchStory(worldWith(from, {}));
      const reply = `So. ${list.map((change) => `[${written(change)}]`).join(' ')}`;
      await session.send(saying(reply), 'On.');
      const { values, isUnpaid } = reckon(from, list);
      expect(session.snapshot.state.variables).toMatchObject(isUnpaid ? from : values);
    }),
    RUNS,
  ));

const game = fc
  .record({
    from: start,
    then: effects,
    pass: effects,
    fail: effects,
    behaviors: fc.array(behavior, { maxLength: 4 }),
  })
  .map(({ from, behaviors, ...lists }) =>
    worldWith(from, {
      behaviors,
      actions: [
        { id: 'try', means: 'Tries.', check: { roll: '2d6 + hp', against: '1d20' }, ...lists },
      ],
    }),
  );
const attempts = fc.array(fc.constant({ action: 'try' }), { maxLength: 3 });

test('regenerating, retelling, continuing and replaying never change a ruling or a die', () =>
  fc.assert(
    fc.asyncProperty(game, fc.nat(), attempts, changes, async (world, seed, tried, list) => {
      const session = await scratchStory(world, { seed });
      const { node } = await session.send(saying('So.'), 'I try.', { attempts: tried });
      const other = saying(`Else. ${list.map((change) => `[${written(change)}]`).join(' ')}`);
      for (const again of [
        () => session.regenerate(other),
        () => session.retell(other),
        () => session.continue(saying('More.')),
        () => session.replayFrom(session.snapshot.head?.id ?? ''),
      ]) {
        await again();
        expect(session.snapshot.head?.id).not.toBe(node?.id);
        expect(session.snapshot.head?.trace.rulings).toEqual(node?.trace.rulings);
      }
    }),
    RUNS,
  ));

test('after a reply that changes nothing, the forecast is what happens', () =>
  fc.assert(
    fc.asyncProperty(
      game,
      fc.nat(),
      fc.array(attempts, { minLength: 1, maxLength: 3 }),
      async (world, seed, turns) => {
        const session = await scratchStory(world, { seed });
        for (const tried of turns) {
          const { node, prompt } = await session.send(saying('So.'), 'On.', { attempts: tried });
          const told = prompt?.messages.at(-1)?.content ?? '';
          const coming = /<coming>(.*)<\/coming>/s.exec(told)?.[1] ?? '';
          for (const id of ['oil', 'wind']) {
            const foretold =
              new RegExp(`^${id}: \\d+ → (\\d+)`, 'm').exec(coming) ??
              new RegExp(`^${id}: (\\d+) \\(read`, 'm').exec(told);
            expect(Number(foretold?.[1])).toBe(session.snapshot.state.variables[id]);
          }
          const { notices = [], ending, rulings = [] } = node?.trace ?? {};
          const foretold = prompt?.forecast.notices ?? [];
          expect(
            notices
              .slice(rulings.length ? notices.length - foretold.length : 0)
              .map(({ text }) => text),
          ).toEqual(foretold);
          expect(coming.includes('Lost')).toBe(
            Boolean(ending) && !rulings.some((ruling) => ruling.ending),
          );
        }
      },
    ),
    RUNS,
  ));
