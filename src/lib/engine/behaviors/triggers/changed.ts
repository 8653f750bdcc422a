import { equal } from '$lib/base/json';
import { valueAtPath } from '../../expression/values';
import { findTarget } from '../../state/targets';
import type { TriggerRule } from './rule';

export const changed: TriggerRule<'changed', 'batch'> = {
  awaits: 'batch',
  match(when, { before }, { world, state }) {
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
