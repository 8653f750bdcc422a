// Every place where an item names another, as written. References and lint both start from here.
import { switchedItem } from '$lib/engine/behaviors/effects/switch';
import { memo } from '$lib/base/memo';
import { parseReply } from '$lib/engine/reply/parse-reply';
import type { ProblemPath } from '$lib/engine/world/problem';
import type * as W from '$lib/engine/world/types';
import { partsOf, type WorldPart } from '../parts/parts';
import { type PartKind } from '../parts/table';
import { readChange } from '$lib/engine/behaviors/effects/read-change';

export type Use = 'reads' | 'writes' | 'switches';

export type Mention = { item: WorldPart; path: ProblemPath } & (
  | { form: 'expression'; source: string; mayRoll?: boolean }
  /** Text with macros in it. */
  | { form: 'text'; source: string }
  /** An id. A variable's may be its name, or have a path. `optional`: it need not exist. */
  | { form: 'id'; source: string; kind: PartKind; use: Use; optional?: boolean }
);

class Collector {
  readonly found: Mention[] = [];
  item!: WorldPart;

  constructor(readonly world: W.World) {}

  private at(path: ProblemPath): Pick<Mention, 'item' | 'path'> {
    return { item: this.item, path: [...this.item.path, ...path] };
  }

  expression(source: string | undefined, path: ProblemPath, mayRoll = false): void {
    if (source !== undefined)
      this.found.push({ ...this.at(path), form: 'expression', source, mayRoll });
  }

  text(source: unknown, path: ProblemPath): void {
    if (typeof source === 'string' && source.includes('{{'))
      this.found.push({ ...this.at(path), form: 'text', source });
  }

  id(
    kind: PartKind,
    source: string | undefined,
    path: ProblemPath,
    use: Use = 'reads',
    optional = false,
  ): void {
    if (source === undefined) return;
    this.text(source, path);
    this.found.push({
      ...this.at(path),
      form: 'id',
      kind,
      source,
      use,
      optional: optional || source.includes('{{'),
    });
  }

  values(values: object | undefined, path: ProblemPath): void {
    for (const id of Object.keys(values ?? {})) this.id('variable', id, [...path, id], 'writes');
  }

  directives(text: string | undefined, path: ProblemPath, optional = false): void {
    for (const { variable } of parseReply(this.world, text ?? '').directives)
      this.id('variable', variable, path, 'writes', optional);
  }
}

function inChange(add: Collector, written: string | W.Change, path: ProblemPath): void {
  const change = readChange(add.world, written);
  const part = (...keys: string[]): ProblemPath =>
    typeof written === 'string' ? path : [...path, ...keys];
  add.id('variable', change.variable, part('variable'), 'writes');
  add.expression(change.formula, part('formula'), true);
  add.expression(change.pickFrom, part('pickFrom'), true);
  add.text(change.value, part('value'));
  add.id('variable', change.avoid?.history, part('avoid', 'history'), 'writes');
}

function inEffect(add: Collector, effect: W.Effect, path: ProblemPath): void {
  if ('change' in effect) return inChange(add, effect.change, [...path, 'change']);
  for (const [key, value] of Object.entries(effect)) {
    const at = [...path, key];
    if (key === 'switchOn' || key === 'switchOff') {
      const [kind, id] = switchedItem(value as W.SwitchTarget);
      if (kind !== 'slot') add.id(kind, id, [...at, kind], 'switches');
    } else if (key === 'params') {
      for (const [name, param] of Object.entries(value ?? {})) add.text(param, [...at, name]);
    } else if (typeof value !== 'string') continue;
    else if (key === 'background' || key === 'picture') add.id(key, value, at, 'switches');
    else if (key === 'audio' || key === 'chain')
      add.id('track', value, at, 'switches', value === '*');
    else add.text(value, at);
  }
}

function inBehavior(add: Collector, { when, then, otherwise }: W.Behavior): void {
  if (typeof when === 'object') {
    if ('becomes' in when) add.expression(when.becomes, ['when', 'becomes']);
    if ('action' in when) add.id('action', when.action, ['when', 'action'], 'reads', true);
    if ('changed' in when && when.changed !== '*')
      add.id('variable', when.changed, ['when', 'changed']);
  }
  add.text(otherwise, ['otherwise']);
  then.forEach((effect, i) => inEffect(add, effect, ['then', i]));
}

function inWidget(add: Collector, widget: W.Widget): void {
  if ('variable' in widget) add.id('variable', widget.variable, ['variable']);
  if (widget.type === 'bar') add.expression(widget.max, ['max']);
  if (widget.type === 'inventory') add.id('action', widget.action, ['action'], 'switches', true);
  if (widget.type !== 'buttons' && widget.type !== 'map') return;
  const [key, choices] =
    widget.type === 'map' ? ['places', widget.places] : ['choices', widget.choices];
  choices.forEach((choice, i) => {
    add.expression(choice.if, [key, i, 'if']);
    add.id('action', choice.action, [key, i, 'action'], 'switches', true);
  });
}

function inTest(add: Collector, { steps }: W.Script): void {
  steps.forEach((step, i) => {
    add.expression(step.expect, ['steps', i, 'expect']);
    if ('set' in step) add.values(step.set, ['steps', i, 'set']);
    if ('tracked' in step) add.values(step.tracked, ['steps', i, 'tracked']);
    // A test may well try a directive that is to be refused.
    if ('say' in step) add.directives(step.reply, ['steps', i, 'reply'], true);
    if ('action' in step) add.id('action', step.action, ['steps', i, 'action'], 'reads', true);
  });
}

function inWorld(add: Collector, { settings, audio }: W.World): void {
  add.text(settings?.narrator, ['settings', 'narrator']);
  audio?.playlist?.tracks.forEach((id, i) =>
    add.id('track', id, ['audio', 'playlist', 'tracks', i]),
  );
  audio?.music?.forEach((choice, i) => {
    add.id('track', choice.track, ['audio', 'music', i, 'track']);
    add.id('track', choice.after, ['audio', 'music', i, 'after']);
    add.expression(choice.if, ['audio', 'music', i, 'if']);
  });
}

function inItem(add: Collector, { kind, data }: WorldPart): void {
  if (typeof data === 'string') return;
  if ('if' in data) add.expression(data.if, ['if']);
  if ('group' in data) add.id('group', data.group, ['group']);
  if ('text' in data) add.text(data.text, ['text']);
  if (kind === 'world') inWorld(add, add.world);
  else if (kind === 'behavior') inBehavior(add, data);
  else if (kind === 'widget') inWidget(add, data);
  else if (kind === 'test') inTest(add, data);
  else if (kind === 'entry') data.keys?.forEach((key, i) => add.text(key, ['keys', i]));
  else if (kind === 'group')
    data.openings?.forEach((id, i) => add.id('opening', id, ['openings', i]));
  else if (kind === 'opening') {
    add.values(data.set, ['set']);
    add.directives(data.text, ['text']);
  } else if (kind === 'variable') {
    add.expression(data.formula, ['formula']);
    add.text(data.behaviorRules, ['behaviorRules']);
  }
}

export const mentionsOf = memo((world: W.World): Mention[] => {
  const add = new Collector(world);
  for (const item of partsOf(world)) {
    add.item = item;
    inItem(add, item);
  }
  return add.found;
});
