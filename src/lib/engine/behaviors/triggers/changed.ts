import { equal } from '$lib/base/json';
import { valueAtPath } from '../../expression/values';
import { findTarget, splitPath } from '../../state/targets';
import { findEachRow } from '../../step/each';
import type { TriggerRule } from './rule';

export const changed: TriggerRule<'changed', 'batch'> = {
  awaits: 'batch',
  match(when, { before }, { world, state }, row) {
    if (row?.home && /^it($|[.[])/.test(when.changed)) {
      const path = splitPath(when.changed).slice(1);
      const [old = null, now = null] = [findEachRow(before, row)?.value, row.value].map((value) =>
        valueAtPath(value, path),
      );
      return !equal(old, now) && [{ variable: row.home.variable, old, new: now }];
    }
    const targets =
      when.changed === '*'
        ? Object.keys(world.variables).map((id) => ({ id, path: [] }))
        : [findTarget(world, when.changed) ?? []].flat();
    return targets.flatMap(({ id, path }) => {
      const [old = null, now = null] = [before, state].map(({ variables }) =>
        valueAtPath(variables[id], path),
      );
      return equal(old, now) ? [] : { variable: id, old, new: now };
    });
  },
};
