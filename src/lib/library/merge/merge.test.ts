import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withRevisions } from '$lib/engine/story/revisions';
import { emptyTrace } from '$lib/engine/story/trace';
import { toFields } from './fields';
import { unpack } from './ledger';
import { mergeNodeRecords, mergeRecords } from './merge-records';
import { mergeShapeOf } from './shapes';
import { erased, lifeOf, outliving, stamp } from './stamp';

const RUNS = { seed: 12, numRuns: 400 };
const shape = mergeShapeOf('worlds');
const merge = (a, b) => mergeRecords(a, b, shape);
const item = fc.constantFrom('a', 'b', 'c');
const device = fc.nat(2);

const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({ device, put: fc.constantFrom('entry', 'variable', 'name'), item }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ device, drop: fc.constantFrom('entry', 'variable', 'actions'), item }),
  },
  { weight: 4, arbitrary: fc.record({ device, from: device }) },
  {
    weight: 1,
    arbitrary: fc.record({ device, act: fc.constantFrom('reverse', 'action', 'erase') }),
  },
);

function edited(world, { put, drop, act, item: id }, text) {
  const entries = world.entries.filter((entry) => entry.id !== id);
  const { [id]: dropped, ...variables } = world.variables;
  if (put === 'entry') return { ...world, entries: [...entries, { id, text }] };
  if (put === 'variable') return { ...world, variables: { ...variables, [id]: { start: text } } };
  if (put === 'name') return { ...world, name: text };
  if (drop === 'entry') return { ...world, entries };
  if (drop === 'variable') return { ...world, variables };
  if (drop === 'actions') return { ...world, actions: undefined };
  if (act === 'action') return { ...world, actions: [{ id: 'go', name: text }] };
  return { ...world, entries: world.entries.toReversed() };
}

const FIRST = {
  id: 'w',
  world: { name: 'First', entries: [{ id: 'a', text: '' }], variables: {} },
};

/** Three devices' copies of a world, after they have edited, erased and met in some order. */
function history(steps) {
  const first = stamp(undefined, FIRST, 'maker', shape);
  const copies = [first, first, first];
  steps.forEach((step, i) => {
    const old = copies[step.device];
    if ('from' in step) copies[step.device] = merge(old, copies[step.from]);
    else if (lifeOf(old) % 2)
      copies[step.device] = outliving(stamp(undefined, FIRST, `new${i}`, shape), old, shape);
    else if (step.act === 'erase') copies[step.device] = erased(old);
    else {
      const next = { ...old, world: edited(old.world, step, `text ${i}`) };
      copies[step.device] = stamp(old, next, `device${step.device}`, shape);
      expect(copies[step.device].world).toEqual(next.world);
    }
  });
  // As a backup carries them.
  return JSON.parse(JSON.stringify(copies));
}

const histories = fc.array(step, { maxLength: 30, size: 'max' }).map(history);

test('the merge is commutative, associative and idempotent', () => {
  fc.assert(
    fc.property(histories, ([a, b, c]) => {
      expect(merge(a, b)).toEqual(merge(b, a));
      expect(JSON.stringify(merge(a, b).world)).toBe(JSON.stringify(merge(b, a).world));
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
      expect(merge(a, a)).toEqual(a);
      expect(merge(merge(a, b), b)).toEqual(merge(a, b));
    }),
    RUNS,
  );
});

test('an edit that the other side has not seen stands, or is kept as a clash', () => {
  fc.assert(
    fc.property(histories, step, step, ([a, b], ours, theirs) => {
      fc.pre(
        'put' in ours && !('from' in theirs) && lifeOf(a) === lifeOf(b) && lifeOf(a) % 2 === 0,
      );
      const mine = stamp(a, { ...a, world: edited(a.world, ours, 'Mine') }, 'device0', shape);
      const other = stamp(b, { ...b, world: edited(b.world, theirs, 'Other') }, 'device1', shape);
      const merged = merge(mine, other);
      expect(JSON.stringify([...unpack(merged, shape).fields])).toContain('Mine');
      if (!JSON.stringify([...toFields(merged, shape)]).includes('Mine'))
        expect(merged.clock.clashed).toBe(1);
    }),
    { ...RUNS, numRuns: 150 },
  );
});

test('edits made one after the other never clash', () => {
  const renamed = (old, name, writer) =>
    stamp(old, { ...old, world: { ...old.world, name } }, writer, shape);
  const first = stamp(undefined, FIRST, 'phone', shape);
  const third = renamed(renamed(first, 'Second', 'desk'), 'Third', 'phone');
  expect(merge(first, third)).toEqual(third);
  expect(third.clock.clashed).toBeUndefined();
});

test('copies of a node merge by the same laws', () => {
  const revision = fc.record({ n: fc.nat(3), flips: fc.nat(2) }).map(({ n, flips }) => ({
    ...{ id: `r${n}`, at: n % 2, head: 'n', text: `Edit ${n}` },
    ...(flips > 0 && { flips, flippedAt: flips }),
  }));
  const node = fc
    .record({
      raw: fc.constantFrom('One', 'Two', 'One more'),
      isCut: fc.boolean(),
      revisions: fc.array(revision),
    })
    .map(({ raw, isCut, revisions }) =>
      withRevisions(
        {
          ...{ id: 'n', parent: 'p', depth: 1, at: 0, text: raw, patch: [], trace: emptyTrace() },
          input: { kind: 'reply', said: 'Go.', raw },
          ...(isCut && { unfinished: true as const }),
        },
        revisions,
      ),
    )
    .map((made) => ({ ...made, storyId: 's' }));
  fc.assert(
    fc.property(node, node, node, (a, b, c) => {
      const both = mergeNodeRecords(a, b);
      expect(both).toEqual(mergeNodeRecords(b, a));
      expect(mergeNodeRecords(both, c)).toEqual(mergeNodeRecords(a, mergeNodeRecords(b, c)));
      expect(mergeNodeRecords(both, a)).toEqual(both);
    }),
    RUNS,
  );
});
