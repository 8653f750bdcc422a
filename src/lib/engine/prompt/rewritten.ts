import { applies, applyRewrites, type Placing } from '../rewrites/apply';
import { activeRewrites } from '../rewrites/active';
import { textOf } from '../rewrites/spans';
import { hasNamedKeys, withCastNames } from '../state/player';
import type { Step } from '../step/step';
import type { PromptPart } from '../story/prompt-part';
import type { Rule } from '../world/types';

const NAMES_VALUES = new Set<PromptPart['origin']>(['state', 'behavior rules', 'lesson']);

/** A prompt's parts as a card or a preset wants them: rewritten, named, and its closing rules last. */
export function rewritten(parts: PromptPart[], step: Step, rules: Rule[]): PromptPart[] {
  const { world, scene } = step;
  const all = activeRewrites(world, rules);
  const closing = new Set(rules.flatMap(({ id, post }) => (post ? id : [])));
  if (!all.length && !closing.size && !hasNamedKeys(world)) return parts;
  let depth = 0;
  const placingOf = ({ origin, role }: PromptPart): Placing | undefined => {
    if (origin === 'entry') return { side: 'prompt', in: 'lore' };
    const isMessage = origin === 'history' || origin === 'message';
    return isMessage
      ? { side: 'prompt', in: role === 'user' ? 'player' : 'reply', depth: depth++ }
      : undefined;
  };
  // Newest first: depth counts from there, and those matter most if the budget runs out.
  const changed = parts.toReversed().map((part) => {
    if (NAMES_VALUES.has(part.origin)) return { ...part, text: withCastNames(part.text, scene) };
    const placing = placingOf(part);
    const rewrites = all.filter((it) => placing && applies(it, placing));
    return {
      ...part,
      text: textOf(applyRewrites([{ text: part.text, isOwn: false }], rewrites, step)),
    };
  });
  const isClosing = ({ origin, id = '' }: PromptPart): boolean =>
    origin === 'rule' && closing.has(id);
  const kept = changed.reverse().filter(({ text }) => text.trim());
  return [
    ...kept.filter((part) => !isClosing(part)),
    ...kept
      .filter(isClosing)
      .map((part): PromptPart => ({ ...part, role: 'user', tag: 'final-instructions' })),
  ];
}
