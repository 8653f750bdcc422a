import type { WireCall } from './adapter';
import { reasoningOffer } from './offers';

/** These think unasked, and send none of it unless asked to. Earlier ones think only when asked. */
const THINKS_UNASKED = /claude-(fable|mythos|[a-z]+-([5-9]|\d\d)\b)/;

const SHOWN = { type: 'adaptive', display: 'summarized' };
/** For models from before adaptive thinking. The first is the least that they take. */
const BUDGETS = { low: 1024, medium: 2048, high: 4096 };

function waysToThink({ reasoning, model, maxTokens }: WireCall): object[] {
  const thinksUnasked = THINKS_UNASKED.test(model);
  if (!reasoning) return thinksUnasked ? [SHOWN] : [];
  if (reasoning === 'least')
    return thinksUnasked ? [{ type: 'disabled' }, { type: 'between_tools' }, SHOWN] : [];
  const budget = Math.min(BUDGETS[reasoning], Math.floor(maxTokens / 2));
  return budget < BUDGETS.low ? [SHOWN] : [SHOWN, { type: 'enabled', budget_tokens: budget }];
}

export function thinkingOf(call: WireCall): { thinking?: object; effort?: string } {
  const { reasoning, firstOf, optional } = call;
  const thinking = firstOf(reasoningOffer(call, 'thinking'), waysToThink(call));
  const level = reasoning === 'least' ? 'low' : reasoning;
  const offer = { name: 'effort', aliases: ['output_config'] };
  return { thinking, effort: optional(offer, thinking === SHOWN ? level : undefined) };
}
