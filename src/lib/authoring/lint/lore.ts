import { isAlwaysOn } from '$lib/engine/lore/entry-index';
import { compilePattern, isPatternKey } from '$lib/engine/lore/keys';
import { memo } from '$lib/base/memo';
import { estimateTokens } from '$lib/base/tokens';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { fieldOf, problem, fixSetting, type LintProblem } from './finding';
import { partsOf, partsOfKind, partName, type WorldPart } from '../parts/parts';

const MOST_ALWAYS_ON_TOKENS = 3000;
const KEY_FIELDS = ['keys', 'secondaryKeys', 'leaveKeys', 'playerSays', 'replySays'] as const;
export const COMMON_WORDS = new Set(
  `a an and are as at be but by do for from had has have he her him his i if in is it its me my not
  of on or said say she so that the their them then there they this to was we were what when with
  you your 的 了 是 我 你 他 她 在 の は`.split(/\s+/),
);

type Keyed = Partial<Record<(typeof KEY_FIELDS)[number], string[]>>;

function isFaulty(key: string, field: keyof Keyed): boolean {
  if (isPatternKey(key)) return !key.includes('{{') && !compilePattern(key);
  return field !== 'secondaryKeys' && COMMON_WORDS.has(key.trim().toLowerCase());
}

const hasFaultyKey = memo((holder: Keyed) =>
  KEY_FIELDS.some((field) => holder[field]?.some((key) => isFaulty(key, field))),
);

function keyProblems(item: WorldPart, holder: Keyed, base: ProblemPath): LintProblem[] {
  if (typeof holder !== 'object' || !hasFaultyKey(holder)) return [];
  const problems: LintProblem[] = [];
  for (const field of KEY_FIELDS) {
    holder[field]?.forEach((key, i, keys) => {
      if (!isFaulty(key, field)) return;
      const isBroken = isPatternKey(key);
      const place = fieldOf(item, ...base, field, i);
      // With its last key gone, an entry would be always on.
      const fix =
        keys.length > 1 ? fixSetting('Remove this key', place.path, undefined) : undefined;
      const message = isBroken
        ? `The key ${key} cannot run as a pattern, so it is sought as plain text. Check its brackets; lookahead, backreferences and very large patterns are not supported.`
        : `The key "${key}" is a very common word, so it matches nearly every turn. Choose a rarer one.`;
      problems.push(problem(isBroken ? 'bad-pattern' : 'common-key', place, message, fix));
    });
  }
  return problems;
}

export function keys(world: World): LintProblem[] {
  return partsOf(world).flatMap((item) => {
    if (item.kind === 'entry' || item.kind === 'group') return keyProblems(item, item.data, []);
    if (item.kind === 'behavior') return keyProblems(item, item.data.when as Keyed, ['when']);
    if (item.kind !== 'audio') return [];
    const music = item.data.music ?? [];
    return music.flatMap((choice, i) => keyProblems(item, choice, ['music', i]));
  });
}

export function alwaysOnWeight(world: World): LintProblem[] {
  const sized = partsOfKind(world, 'entry')
    .filter(({ data }) => isAlwaysOn(data) && data.enabled !== false && !data.recall)
    .map((item) => ({ item, tokens: estimateTokens(item.data.text) }))
    .sort((a, b) => b.tokens - a.tokens);
  const total = sized.reduce((sum, { tokens }) => sum + tokens, 0);
  const [largest] = sized;
  if (!largest || total <= MOST_ALWAYS_ON_TOKENS) return [];
  const message = `Always-on entries take about ${total.toLocaleString('en')} tokens of every prompt, and "${partName(largest.item)}" is the largest. Give keys to what matters only now and then.`;
  return [problem('heavy-always-on', fieldOf(largest.item, 'text'), message)];
}
