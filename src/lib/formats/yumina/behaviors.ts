import { isTable, type JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import type { Behavior, Effect } from '$lib/engine/world/types';
import { allOf, failing, NEVER } from '../common/expression-text';
import { Ids } from '../common/ids';
import { asFlag, asText, compact, extraFor, Loose, unless, unlessEmpty } from '../common/loose';
import { operand, readConditions, readTests, withParamMacros } from './conditions';
import { groupOf, noteHosted, resolvePath, YUMINA, type Context } from './context';
import { MOMENT, readEffect } from './effects';
import { readTrigger, readWhen } from './triggers';

/** One Yumina behavior can need several of ours. The first keeps its id. */
type Family = [Behavior, ...Behavior[]];

const PRESS = 'action:fired';

interface Effects {
  then: Effect[];
  /** For export: each effect's unread fields, and the effects that we have nothing like. */
  kept: { effectFields?: JsonTable[]; unusedEffects?: JsonTable[] };
}

function readEffects(item: Loose, id: string, label: string, context: Context): Effects {
  const then: Effect[] = [];
  const [fields, unused]: [JsonTable[], JsonTable[]] = [[], []];
  const skipped = asFlag(item.peek('custom'));
  for (const given of [...item.items('actions'), ...(skipped ? [] : item.items('then'))]) {
    const effect = readEffect(given, id, context);
    if (effect) {
      then.push(effect);
      const isRewritten = 'raise' in effect && [MOMENT, PRESS].includes(effect.raise);
      fields.push(isRewritten ? given.data : (given.rest() ?? {}));
    } else {
      unused.push(given.data);
      const what = asText(given.peek('path') ?? given.peek('type')) ?? 'empty';
      context.report.drop('Effects that have no equal here', `${what} in ${label}`);
    }
  }
  const effectFields = fields.some(unlessEmpty) ? fields : undefined;
  return { then, kept: { effectFields, unusedEffects: unlessEmpty(unused) } };
}

/** A picture card becomes a notice. A behavior of its own can tell whether it was collected. */
function readMoment(card: Loose, id: string, context: Context): Behavior {
  const title = card.word('title');
  const collect = card.word('collect');
  const list = title && collect && resolvePath(collect, context);
  const notify = withParamMacros([title, card.text('message')].filter(Boolean).join(': '));
  context.report.change('Picture cards are shown as notices', title);
  noteHosted(card.word('image'), title ?? id, context.report);
  const then: Effect[] = [{ notify, style: 'achievement' }];
  if (!list) return { id, when: { event: id }, then };
  then.push({ change: { variable: list, op: 'push', value: title } });
  const collected = `${operand(list, context)} contains ${JSON.stringify(title)}`;
  return { id, when: { event: id }, if: failing(collected), then };
}

function readBehavior(item: Loose, ids: Ids, context: Context): Family {
  const name = item.word('name');
  const id = ids.claim(item.word('id') ?? (slug(name ?? '') || 'behavior'));
  const reaction = isTable(item.peek('when')) || undefined;
  const heard = reaction
    ? readWhen(item.part('when'), context)
    : [readTrigger(item.part('trigger'), context)];
  const condition = readConditions(item, context);
  const stops = readTests(item, 'stopConditions', context).map(failing);
  const refusal = item.text('elseMessage');
  const { then, kept } = readEffects(item, id, name ?? id, context);
  const part = extraFor(YUMINA, { partOf: id });
  const moments = then.flatMap((effect, i) => {
    if (!('raise' in effect) || effect.raise !== MOMENT) return [];
    const moment = readMoment(new Loose(effect.params), ids.claim(`${id}-moment`), context);
    then[i] = { raise: moment.id };
    return [{ ...moment, extra: part }];
  });
  const switches = { enabled: unless(item.flag('enabled'), true), group: groupOf(item, context) };
  const common = {
    name: name ?? id,
    description: item.text('description'),
    then,
    priority: unless(item.number('priority'), 0),
    cooldown: unless(item.count('cooldownTurns'), 0),
    maxFires: item.count('maxFireCount'),
    chance: unless(item.number('chance', 0, 100), 100),
    ...switches,
    code: item.text('code'),
  };
  const plainRefusal = !heard[0]?.guard && !stops.length;
  if (!plainRefusal || !condition) item.keep('elseMessage');
  // A trigger that took more than ours to say is exported as it was written.
  const asWritten =
    heard[0]?.guard !== undefined || heard.length > 1
      ? { written: item.peek(reaction ? 'when' : 'trigger'), became: heard[0] && compact(heard[0]) }
      : undefined;
  const extra = extraFor(YUMINA, item.rest(), kept, { reaction, asWritten });

  const family = heard.flatMap(({ when, guard }, i): Behavior[] => {
    if (guard === NEVER) context.report.change('Unfinished triggers never fire', name ?? id);
    const twin = i ? ids.claim(id) : id;
    const fires = {
      id: twin,
      when,
      if: allOf([guard, condition, ...stops]),
      ...common,
      extra: i ? part : extra,
    };
    if (!refusal || !condition) return [fires];
    if (plainRefusal) return [{ ...fires, otherwise: withParamMacros(refusal) }];
    // The notice belongs to the conditions alone, not to the trigger's tests or the stops.
    const warning: Effect = { notify: withParamMacros(refusal), style: 'warning' };
    const unmet = allOf([guard, failing(condition)]);
    return [
      fires,
      { id: ids.claim(`${id}-else`), when, if: unmet, then: [warning], ...switches, extra: part },
    ];
  });
  return [...family, ...moments].map(compact) as Family;
}

/** In Yumina an effect can press an action. Here it raises an event that a twin listens for. */
function linkActions(families: Family[], ids: Ids): void {
  const pressed = new Set<string>();
  for (const { then } of families.flat()) {
    for (const [i, effect] of then.entries()) {
      if (!('raise' in effect) || effect.raise !== PRESS) continue;
      const event = new Loose(effect.params);
      const raise = `action:${event.word('actionId') ?? ''}`;
      then[i] = compact({ raise, params: unlessEmpty(event.part('params').data) });
      pressed.add(raise).add('action:*');
    }
  }
  for (const family of families) {
    const extra = extraFor(YUMINA, { partOf: family[0].id });
    for (const { when, ...behavior } of [...family]) {
      const event = typeof when === 'object' && 'action' in when ? `action:${when.action}` : '';
      if (pressed.has(event)) {
        family.push({ ...behavior, id: ids.claim(behavior.id), when: { event }, extra });
      }
    }
  }
}

/** Switching a Yumina behavior switches all that it became. */
function switchTogether(effect: Effect, families: Map<string, Family>): Effect[] {
  const target = 'switchOn' in effect ? effect.switchOn : 'switchOff' in effect && effect.switchOff;
  const family = target && 'behavior' in target && families.get(target.behavior);
  if (!family) return [effect];
  return family.map(({ id: behavior }) =>
    'switchOn' in effect ? { switchOn: { behavior } } : { switchOff: { behavior } },
  );
}

/** Rules and reactions, in that order. */
export function readBehaviors(items: Loose[], context: Context): Behavior[] {
  const ids = new Ids();
  const families = items.map((item) => readBehavior(item, ids, context));
  linkActions(families, ids);
  const byId = new Map(families.map((family) => [family[0].id, family]));
  return families.flat().map((behavior) => ({
    ...behavior,
    then: behavior.then.flatMap((effect) => switchTogether(effect, byId)),
  }));
}
