import { switchedItem } from '$lib/engine/behaviors/effects/switch';
import { memo } from '$lib/base/memo';
import { modelCanWrite, switchKey } from '$lib/engine/state/access';
import type { World } from '$lib/engine/world/types';
import { collectFrom } from '../references/mentions';
import { someField } from '$lib/engine/state/fields';
import { actionsInWidgets } from '$lib/engine/stage/widgets';
import { declaredDomains, type Domains } from './possible';
import { referencesOf } from '../references/references';
import { startingValue } from '$lib/engine/state/fit';
import { findAction } from '$lib/engine/actions/find';

/** What can happen to a world in play, apart from the player's own corrections. */
interface Influences {
  /** World code can write, switch and raise anything. */
  hasCode: boolean;
  /** By `kind:id`. */
  switchedOn: Set<string>;
  raised: string[];
  /** The actions that widgets run. */
  pressed: Set<string>;
  /** Whether a widget gives an action this parameter. */
  passed(action: string, param: string): boolean;
  /** Every word in what writes to a variable or tells the model how to. Any may become a key. */
  writtenWords(): Set<string>;
  isFixed(variable: string): boolean;
  /** As declared, but a variable that nothing changes has only its starting value. */
  domains: Domains;
}

const wordsInWrites = memo((world: World): Set<string> => {
  const { effects, mentions } = collectFrom(world);
  const sources = [
    effects
      .flatMap(({ effect }) => ('change' in effect ? [effect.change] : []))
      .map((change) =>
        typeof change === 'string'
          ? change.replace(/\{\{.*?\}\}|:\s*[-+*].*/g, '')
          : { ...change, formula: '' },
      ),
    mentions.flatMap(({ form, use, source }) =>
      form === 'prose' ? source.match(/\[[^\]]*[:：].*\]/g) : use === 'writes' && source,
    ),
    world.openings.map(({ set }) => set),
    Object.values(world.variables).map(({ behaviorRules }) =>
      behaviorRules?.replace(/\{\{.*?\}\}/g, ''),
    ),
  ];
  return new Set(JSON.stringify(sources).match(/[\p{L}\p{M}\p{N}_-]+/gu));
});

export const influencesOf = memo((world: World): Influences => {
  const hasCode = Boolean(world.ui) || world.behaviors.some(({ code }) => code);
  const switchedOn = new Set<string>();
  const { effects, mentions } = collectFrom(world);
  for (const { effect, part } of effects) {
    const key = 'switchOn' in effect && switchKey(...switchedItem(effect.switchOn));
    if (key && key !== switchKey('behavior', part.id)) switchedOn.add(key);
  }

  const writesAny = mentions.some(
    ({ form, use, source }) => form === 'target' && use === 'writes' && /^[^.[]*\{\{/.test(source),
  );
  const pressed = actionsInWidgets(world);
  const written = new Set(
    referencesOf(world).flatMap(({ from, to, use }) =>
      use === 'writes' && from.kind !== 'test' ? to.id : [],
    ),
  );
  const isFixed = (id: string): boolean => {
    const variable = world.variables[id];
    if (!variable || hasCode || writesAny || written.has(id)) return false;
    return (
      !modelCanWrite(variable) &&
      !someField(
        variable,
        ({ formula, min, max }) =>
          formula !== undefined || typeof min === 'string' || typeof max === 'string',
      ) &&
      !variable.keep
    );
  };
  const declared = declaredDomains(world);
  return {
    hasCode,
    switchedOn,
    raised: effects.flatMap(({ effect }) => ('raise' in effect ? effect.raise : [])),
    pressed,
    passed: (action, param) =>
      pressed.has(action) &&
      (/^(item|place)$/.test(param) ||
        mentions.some(
          (it) =>
            it.form === 'param' &&
            it.of === action &&
            it.source === param &&
            it.part.kind === 'widget',
        ) ||
        !findAction(world, action)?.params),
    writtenWords: () => wordsInWrites(world),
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
