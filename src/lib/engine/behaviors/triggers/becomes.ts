import { holds } from '../../expression/evaluate';
import { scopeOf } from '../../state/scope';
import type { TriggerRule } from './rule';

export const becomes: TriggerRule<'becomes', 'batch'> = {
  awaits: 'batch',
  match: (when, { before }, step) =>
    step.holds(when.becomes) && !holds(when.becomes, scopeOf(step.world, before)),
};
