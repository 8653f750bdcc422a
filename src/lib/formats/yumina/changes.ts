import { own } from '$lib/base/json';
import { OPERATIONS } from '$lib/engine/world/schema/behavior';
import type { Change } from '$lib/engine/world/types';
import { asNumber, compact, unless, type Loose } from '../common/loose';
import { asType, loneParameter, operand, withParamMacros } from './conditions';
import { resolvePath, type Context } from './context';

type Source = Omit<Change, 'variable' | 'op'>;

function readPick(random: Loose, context: Context): Source {
  const [candidates, weights] = [random.take('candidates'), random.take('weights')];
  const [from, history] = [random.word('candidatesVar'), random.word('historyVar')];
  const last = random.count('cooldown');
  const orSkip = random.choice('onExhausted') === 'keep' || undefined;
  return {
    ...(from
      ? { pickFrom: operand(resolvePath(from, context), context) }
      : { pick: Array.isArray(candidates) ? candidates : [] }),
    weights:
      Array.isArray(weights) && weights.length
        ? weights.map((weight) => Math.max(0, asNumber(weight) ?? 1))
        : undefined,
    avoid:
      history && last
        ? compact({ history: resolvePath(history, context), last, orSkip })
        : undefined,
  };
}

function readRandom(random: Loose, context: Context): Source | undefined {
  const kind = random.choice('kind');
  if (kind === 'list') return readPick(random, context);
  if (kind === 'range') {
    const ends = [random.number('min') ?? 0, random.number('max') ?? 0].sort((a, b) => a - b);
    const draw = random.flag('integer') === false ? 'uniform' : 'random';
    return { formula: `${draw}(${ends.join(', ')})` };
  }
  if (kind !== 'dice') return undefined;
  const modifier = random.number('modifier');
  const sum = modifier ? ` ${modifier < 0 ? '-' : '+'} ${Math.abs(modifier)}` : '';
  return { formula: `${random.count('count') || 1}d${random.count('sides') || 6}${sum}` };
}

/** A write to a variable, from a rule's action or a reaction's effect. */
export function readYuminaChange(
  effect: Loose,
  path: string,
  context: Context,
): Change | undefined {
  const named = effect.choice('operation') ?? 'set';
  const op = OPERATIONS.find((known) => known === named);
  if (!op) return undefined;
  const variable = resolvePath(path, context);
  const arithmetic = op === 'add' || op === 'subtract' || op === 'multiply';
  const type = arithmetic ? 'number' : own(context.variables, variable)?.type;
  const value = asType(effect.take('value') ?? null, type);
  const valueRef = effect.word('valueRef');
  const formula = valueRef ? operand(valueRef, context) : loneParameter(value);
  const written = typeof value === 'string' ? withParamMacros(value) : value;
  const needsNone = op === 'toggle' || (op === 'delete' && (value === null || value === ''));
  const source =
    readRandom(effect.part('valueRandom'), context) ??
    (formula ? { formula } : needsNone ? {} : { value: written });
  return compact({ variable, op: unless(op, 'set'), ...source });
}
