import { switchedItem } from '$lib/engine/behaviors/effects/switch';
import type { Syntax } from '$lib/engine/expression/syntax';
import type { Json, JsonTable } from '$lib/base/json';
import { findTarget } from '$lib/engine/state/targets';
import type { Change, Effect, EffectKind, EffectOf, World } from '$lib/engine/world/types';
import { over } from '../common/loose';
import { constantOf, pathOf, syntaxOf } from './write-conditions';
import { effectKind } from '$lib/engine/behaviors/effects/table';
import { readChange } from '$lib/engine/behaviors/effects/read-change';

/** An effect as a reaction says it, and as a rule does if a rule can. */
export interface WrittenEffect {
  reaction: JsonTable;
  rule?: JsonTable;
}

export const withoutMacros = (text: string): string =>
  text.replace(/\{\{(param\.[^{}]+)\}\}/g, '{$1}');

const table = (fields: object): JsonTable => over({}, fields);
const set = (path: string, value: Json): JsonTable => ({ type: 'set', path, value });
const emit = (type: string, fields: object): JsonTable => ({
  type: 'emit',
  event: table({ ...fields, type }),
});

function randomOf(node: Syntax): JsonTable | undefined {
  if (node.kind === 'dice') return { kind: 'dice', count: node.count, sides: node.sides };
  if (node.kind === 'call' && (node.name === 'random' || node.name === 'uniform')) {
    const [min, max] = node.items.map(constantOf);
    if (typeof min !== 'number' || typeof max !== 'number') return undefined;
    return { kind: 'range', min, max, integer: node.name === 'random' };
  }
  if (node.kind !== 'binary' || node.left.kind !== 'dice' || !'+-'.includes(node.operator)) {
    return undefined;
  }
  const amount = constantOf(node.right);
  if (typeof amount !== 'number') return undefined;
  return { ...randomOf(node.left), modifier: node.operator === '-' ? -amount : amount };
}

/** Where a change's value comes from. Undefined if that is a formula beyond Yumina. */
function sourceOf(change: Change, world: World): object | undefined {
  const { value = '', formula, pick, pickFrom, weights, avoid } = change;
  const expression = pickFrom ?? formula;
  const syntax = expression === undefined ? undefined : syntaxOf(expression);
  const path = syntax && pathOf(syntax, world);
  if (pick ?? pickFrom) {
    const from = { kind: 'list', candidates: pick, candidatesVar: path, weights };
    const barred = { cooldown: avoid?.last, historyVar: avoid?.history };
    const onExhausted = avoid?.orSkip ? 'keep' : undefined;
    const valueRandom = table({ ...from, ...barred, onExhausted });
    return (pick ?? path) ? { value, valueRandom } : undefined;
  }
  if (formula === undefined)
    return { value: typeof value === 'string' ? withoutMacros(value) : value };
  if (path) return { value, valueRef: path };
  const [valueRandom, constant] = syntax ? [randomOf(syntax), constantOf(syntax)] : [];
  if (valueRandom) return { value, valueRandom };
  return constant === undefined ? undefined : { value: constant };
}

function writeChange(change: Change, world: World): WrittenEffect | undefined {
  const source = sourceOf(change, world);
  if (!source) return undefined;
  const target = findTarget(world, change.variable);
  const path = target ? [target.id, ...target.path].join('.') : change.variable;
  const fields = table({ operation: change.op ?? 'set', ...source });
  return {
    reaction: { type: 'set', path, ...fields },
    rule: fields.valueRandom ? undefined : { type: 'modify-variable', variableId: path, ...fields },
  };
}

function writeSwitch([kind, id]: [string, string], enabled: boolean): WrittenEffect | undefined {
  if (kind === 'variable') return { reaction: set(`@vars.enabled.${id}`, enabled) };
  if (kind === 'group') return { reaction: set(`@worldbooks.on.${id}`, enabled) };
  if (kind === 'entry') {
    const rule = { type: 'toggle-entry', entryId: id, enabled };
    return { reaction: set(`@prompt.entry.${id}`, enabled), rule };
  }
  const rule = { type: 'toggle-rule', ruleId: id, enabled };
  return kind === 'behavior'
    ? { reaction: set(`@rules.disabled.${id}`, !enabled), rule }
    : undefined;
}

const either = (event: string, action: string, fields: object): WrittenEffect => ({
  reaction: emit(event, fields),
  rule: table({ type: action, ...fields }),
});

function writeNotice(text: string, style = 'info'): WrittenEffect {
  return either('ui:notification', 'notify-player', { message: withoutMacros(text), style });
}

/** Undefined if Yumina has nothing like it. `owner` is the id of the effect's behavior. */
type EffectWriter<Kind extends EffectKind> = (
  effect: EffectOf<Kind>,
  owner: string,
  world: World,
) => WrittenEffect | undefined;

const nothingLikeIt = (): undefined => undefined;

const WRITERS: { [Kind in EffectKind]: EffectWriter<Kind> } = {
  change: ({ change }, _, world) => writeChange(readChange(world, change), world),
  notify: ({ notify, style }) => writeNotice(notify, style),
  end: ({ end, text }) => writeNotice([end, text].filter(Boolean).join(': '), 'achievement'),
  context: ({ context }) =>
    either('ai:context', 'send-context', { message: withoutMacros(context) }),
  instruct({ id, instruct, turns }, owner) {
    const directiveId = id ?? owner;
    const fields = table({ content: withoutMacros(instruct), duration: turns });
    const rule = { type: 'inject-directive', directiveId, ...fields };
    return { reaction: set(`@prompt.directive.${directiveId}`, fields), rule };
  },
  removeInstruction: ({ removeInstruction: directiveId }) => ({
    reaction: set(`@prompt.directive.${directiveId}`, false),
    rule: { type: 'remove-directive', directiveId },
  }),
  switchOn: ({ switchOn }) => writeSwitch(switchedItem(switchOn), true),
  switchOff: ({ switchOff }) => writeSwitch(switchedItem(switchOff), false),
  audio({ audio, do: action = 'play', seconds: fadeDuration, volume, chain: chainTo }) {
    const trackId = audio === '*' ? '' : audio;
    return either('audio:play', 'play-audio', { trackId, action, volume, fadeDuration, chainTo });
  },
  raise: ({ raise, params = {} }) => ({ reaction: emit(raise, params) }),
  background: nothingLikeIt,
  picture: nothingLikeIt,
  let: nothingLikeIt,
  if: nothingLikeIt,
};

export const writeEffect: EffectWriter<EffectKind> = (effect: Effect, owner, world) =>
  (WRITERS[effectKind(effect)] as EffectWriter<EffectKind>)(effect, owner, world);
