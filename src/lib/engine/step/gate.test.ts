import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { playScript } from '$lib/authoring/tests/play-script';
import { nestsDeeperThan } from '$lib/base/json';

const world = worldOf(`
variables:
  health: { type: number, start: 50, min: 0, max: 100, maxRise: 10, maxFall: 30 }
  debt: { type: number }
  phase: { type: string, options: [day, night] }
  log: { type: string }
  lamp: { type: boolean }
  sworn: { type: boolean, start: true, onceTrue: true }
  bag: { type: json, start: [{ id: rope, qty: 1 }] }
  twice: { type: number, formula: health * 2, max: 150 }`);

const play = async (reply: string) =>
  (await playScript(world, { steps: [{ say: 'Go.', reply: `So. ${reply}` }] }))[0];

test('any reply leaves every value within its type, range, caps and allowed values', async () => {
  const target = fc.tuple(
    fc.constantFrom(...Object.keys(world.variables), 'HEALTH', 'mana'),
    fc.constantFrom('', '', '', '.0', '.0.qty', '[1]', '.__proto__', '.a.b', '.-', '.'),
  );
  const operation = fc.constantFrom(
    '',
    '+',
    '-',
    '*',
    'set ',
    'add ',
    'toggle',
    'append ',
    'merge ',
    'push ',
    'delete ',
  );
  const value = fc.oneof(
    fc.json({ maxDepth: 2 }),
    fc.string(),
    fc.integer().map(String),
    fc.constantFrom('1e999', '1e308', 'NaN', '"NIGHT"', 'true', '', '{"__proto__":{"x":1}}'),
  );
  const piece = fc.oneof(
    {
      weight: 6,
      arbitrary: fc
        .tuple(target, operation, value)
        .map(([[id, path], op, text]) => `[${id}${path}: ${op}${text}]`),
    },
    fc.string(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 12 }), async (pieces) => {
      const { state, error } = await play(pieces.join('\n'));
      expect(error).toBeNull();
      expect(state.health).toSatisfy((n: number) => typeof n === 'number' && n >= 20 && n <= 60);
      expect(state).toMatchObject({
        twice: Number(state.health) * 2,
        log: expect.any(String),
        lamp: expect.any(Boolean),
        sworn: true,
      });
      expect(Number.isFinite(state.debt)).toBe(true);
      expect(['day', 'night']).toContain(state.phase);
      expect(state.bag).toSatisfy(
        (bag) => typeof bag === 'object' && bag !== null && !nestsDeeperThan(bag, 64),
      );
      expect(JSON.stringify(state.bag)).not.toContain('"__proto__":');
    }),
    { seed: 1, numRuns: 600 },
  );
});

test.each([
  ['[debt: 1e308] [debt: *10]', 'finite'],
  ['[bag.0.qty: *1e999]', 'finite'],
  ['[lamp: +1]', 'holds a number'],
  ['[health.max: 3]', 'has parts'],
  ['[bag.0.qty.x: 1]', 'nothing inside'],
  ['[bag.7: set 1]', 'no item 7'],
  ['[sworn: false]', 'stays true'],
  [`[bag: push ${'['.repeat(70)}${']'.repeat(70)}]`, 'limit of 64 levels'],
])('%s is refused', async (reply, reason) => {
  expect((await play(reply)).refused).toEqual([
    { directive: expect.any(String), reason: expect.stringContaining(reason) },
  ]);
});

test('a value past 1 MB is refused by that limit’s name, and the old one stays', async () => {
  const step = { say: 'Go.', reply: `So. [log: append "${'x'.repeat(600_000)}"]` };
  const [, second] = await playScript(world, { steps: [step, step] });
  expect(second.refused[0].reason).toContain('limit of 1 MB');
  expect(second.state.log).toHaveLength(600_000);
});
