import { switchedItem } from '$lib/engine/behaviors/effects/switch';
import { memo } from '$lib/base/memo';
import { modelCanWrite, switchKey } from '$lib/engine/state/access';
import type { World } from '$lib/engine/world/types';
import { mentionsOf } from './mentions';
import { declaredDomains, type Domains } from './possible';
import { referencesOf } from './references';
import { startingValue } from '$lib/engine/state/fit';

/** What can happen to a world in play, apart from the player's own corrections. */
export interface Influences {
  /** World code can write, switch and raise anything. */
  hasCode: boolean;
  /** By `kind:id`. */
  switchedOn: Set<string>;
  raised: Set<string>;
  /** The actions that widgets run. */
  pressed: Set<string>;
  isFixed(variable: string): boolean;
  /** As declared, but a variable that nothing changes has only its starting value. */
  domains: Domains;
}

export const influencesOf = memo((world: World): Influences => {
  const hasCode = Boolean(world.ui) || world.behaviors.some(({ code }) => code);
  const switchedOn = new Set<string>();
  const raised = new Set<string>();
  for (const { id, then } of world.behaviors) {
    for (const effect of then) {
      if ('raise' in effect) raised.add(effect.raise);
      const key = 'switchOn' in effect && switchKey(...switchedItem(effect.switchOn));
      if (key && key !== switchKey('behavior', id)) switchedOn.add(key);
    }
  }
  const ids = mentionsOf(world).filter((each) => each.form === 'id');
  const writesAny = ids.some(({ use, source }) => use === 'writes' && source.includes('{{'));
  const written = new Set(
    referencesOf(world).flatMap(({ from, to, use }) =>
      use === 'writes' && from.kind !== 'test' ? to.id : [],
    ),
  );
  const isFixed = (id: string): boolean => {
    const variable = world.variables[id];
    if (!variable || hasCode || writesAny || written.has(id)) return false;
    return !modelCanWrite(variable) && variable.formula === undefined;
  };
  const declared = declaredDomains(world);
  return {
    hasCode,
    switchedOn,
    raised,
    pressed: new Set(
      ids.flatMap(({ item, kind, source }) =>
        kind === 'action' && item.kind === 'widget' ? source : [],
      ),
    ),
    isFixed,
    domains(id) {
      const variable = world.variables[id];
      if (!variable || variable.type === 'json' || !isFixed(id)) return declared(id);
      const start = startingValue(variable);
      return typeof start === 'string'
        ? { texts: [start] }
        : { low: Number(start), high: Number(start) };
    },
  };
});
