import { equal, isTable, type JsonTable } from '$lib/base/json';
import type { Behavior, Effect } from '$lib/engine/world/types';
import { asText, Loose, over } from '../common/loose';
import { writeEffect, withoutMacros, type WrittenEffect } from './write-effects';
import { writeTrigger, type WrittenTrigger } from './write-triggers';
import { conditionsFor, kept, type Writing } from './writing';

interface Heard {
  trigger?: Partial<WrittenTrigger>;
  /** The behavior's condition, without any part that stands for the trigger. */
  condition?: string;
}

/** The trigger as its file had it, provided that the behavior still says what it became. */
function asWritten(behavior: Behavior, source: Loose): Heard | undefined {
  const original = new Loose(source.take('asWritten'));
  const [written, became] = [original.peek('written'), original.part('became')];
  if (!isTable(written) || !equal(became.peek('when'), behavior.when)) return undefined;
  const trigger = source.peek('reaction') ? { when: written } : { trigger: written };
  const guard = asText(became.peek('guard'));
  if (guard === undefined) return { trigger, condition: behavior.if };
  if (behavior.if === guard) return { trigger };
  const start = [`${guard} and `, `(${guard}) and `].find((it) => behavior.if?.startsWith(it));
  return start ? { trigger, condition: behavior.if?.slice(start.length) } : undefined;
}

function writeEffects(
  { id, name = id, then }: Behavior,
  source: Loose,
  parts: Set<string>,
  { world, report }: Writing,
): WrittenEffect[] {
  const fields = source.items('effectFields');
  const switchesPart = (effect: Effect): boolean =>
    Object.values(effect).some((target) => isTable(target) && parts.has(String(target.behavior)));
  const own = then.filter((effect) => !switchesPart(effect));
  const written = own.flatMap((effect, i): WrittenEffect[] => {
    const rest = (fields.length === own.length && fields[i]?.data) || {};
    if ('raise' in effect && rest.event) return [{ reaction: rest }];
    if ('end' in effect) report.change('Endings are only notices', effect.end);
    const { reaction, rule } = writeEffect(effect, id, world) ?? {};
    if (!reaction) report.drop('Effects that Yumina has nothing like', name);
    return reaction ? [{ reaction: over(rest, reaction), rule: rule && over(rest, rule) }] : [];
  });
  const unused = source.items('unusedEffects').map(({ data }) => ({ reaction: data, rule: data }));
  return [...written, ...unused];
}

/** A behavior is a rule where it can be. Rules run before reactions, so order must allow it too. */
export function writeBehaviors(writing: Writing): { rules: JsonTable[]; reactions: JsonTable[] } {
  const { world, report } = writing;
  const [rules, reactions]: [JsonTable[], JsonTable[]] = [[], []];
  const parts = new Set(world.behaviors.filter((it) => kept(it).partOf).map(({ id }) => id));
  for (const behavior of world.behaviors.filter(({ id }) => !parts.has(id))) {
    const { id, name = id } = behavior;
    const source = new Loose(kept(behavior));
    const { trigger, condition } = asWritten(behavior, source) ?? {
      trigger: writeTrigger(behavior.when, world),
      condition: behavior.if,
    };
    if (!trigger) {
      report.drop('Behaviors whose trigger Yumina has nothing like', name);
      continue;
    }
    const wasReaction = source.flag('reaction');
    const effects = writeEffects(behavior, source, parts, writing);
    const conditions = conditionsFor(condition, name, writing, true);
    const fields = over(source.rest() ?? {}, {
      id,
      name,
      description: behavior.description,
      ...conditions,
      priority: behavior.priority ?? 0,
      enabled: behavior.enabled ?? true,
      cooldownTurns: behavior.cooldown,
      maxFireCount: behavior.maxFires,
      chance: behavior.chance,
      worldbookId: behavior.group,
      elseMessage: behavior.otherwise && withoutMacros(behavior.otherwise),
      code: behavior.code,
    });
    const actions = effects.flatMap(({ rule }) => rule ?? []);
    const needsReaction =
      wasReaction || fields.elseMessage || fields.code || fields.stopConditions || reactions.length;
    if (!trigger.when || (trigger.trigger && !needsReaction && actions.length === effects.length)) {
      rules.push(over(fields, { trigger: trigger.trigger, actions }));
    } else {
      const then = fields.custom ? undefined : effects.map(({ reaction }) => reaction);
      const maxChainDepth =
        fields.maxChainDepth ?? (reactions[0] ? undefined : world.settings?.rounds);
      reactions.push(over(fields, { when: trigger.when, then, maxChainDepth }));
    }
  }
  return { rules, reactions };
}
