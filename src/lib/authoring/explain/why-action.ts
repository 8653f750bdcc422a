import type { JsonTable } from '$lib/base/json';
import { choicesOf } from '$lib/engine/actions/choices';
import type { Step } from '$lib/engine/step/step';
import type { Action } from '$lib/engine/world/types';
import { whyFalse } from './clause';
import type { Replay } from './replay';

/** What stands in an action's way, with the first choice for each parameter. Undefined if nothing does. */
export function whyBarred(step: Step, action: Action): string | undefined {
  const unoffered = whyFalse(action.if, step.scope());
  if (unoffered) return `It is not offered. ${unoffered}`;
  const param: JsonTable = {};
  for (const [id, declared] of Object.entries(action.params ?? {})) {
    const choices = choicesOf(step, declared, param);
    if (choices?.length === 0) return `There is nothing to choose for its parameter “${id}”.`;
    param[id] = declared.start ?? choices?.[0]?.value ?? declared.min ?? '';
  }
  const unmet = action.require?.map((it) => whyFalse(it.if, step.scope({ param }))).find(Boolean);
  return unmet && `A requirement fails. ${unmet}`;
}

/** Why an action was or was not taken in one node. */
export function explainAction({ node, shown, rounds }: Replay, action: Action): string {
  const ruling = node.trace.rulings?.findLast((each) => each.action === action.id);
  if (ruling?.outcome === 'refused') return `It was refused. ${ruling.reason ?? ''}`.trim();
  if (ruling?.outcome === 'done') return 'It was done.';
  if (ruling)
    return `Its check ${ruling.outcome}${ruling.against === undefined ? '' : `: ${ruling.roll} against ${ruling.against}`}.`;
  const step = shown ?? rounds[0]?.step;
  const barred = step && whyBarred(step.fork(), action);
  if (barred) return barred;
  if (node.input.kind !== 'reply') return 'Its button was not pressed here.';
  return action.means
    ? `The referee did not read the player’s words as “${action.means}”`
    : 'Words cannot do it, because it does not say what it means.';
}
