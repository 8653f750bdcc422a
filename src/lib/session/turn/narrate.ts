import { LIMITS } from '$lib/base/limits';
import { afterDirectives, type Telling } from '$lib/engine/moves/turn';
import type { Prompt } from '$lib/engine/prompt/build';
import { estimateTokens } from '$lib/base/tokens';
import { parseReply } from '$lib/engine/reply/parse-reply';
import type { Step } from '$lib/engine/step/step';
import type { Model } from '$lib/models/model';
import { ModelError } from '$lib/models/model-error';
import { DEFAULT_PROMPT_BUDGET } from '$lib/models/scripted';
import type { PendingTurn } from './pending-turn';
import { promptFor } from './prompt';
import { foresee } from './rule-on';
import { activeRules } from '../rules/active';

/** The most of an overflowing prompt that the second try keeps. */
const KEPT_AFTER_OVERFLOW = 0.7;

const EMPTY = 'The model sent an empty reply. Send again, or switch to another model.';
const ALL_THOUGHT =
  'The model spent its whole output limit on reasoning and wrote no reply. Raise the reply limit in the connection’s settings, or switch to a model that reasons less.';
const AT_LIMIT =
  'The reply reached the model’s output limit. Continue it, or raise the reply limit in the connection’s settings.';

async function receive(pending: PendingTurn, model: Model, prompt: Prompt): Promise<void> {
  const { live, signal, open } = pending;
  const { messages, stableMessages } = (pending.prompt = prompt);
  const sampling = activeRules(open).findLast((rule) => rule.sampling)?.sampling;
  let hitLimit = false;
  for await (const event of model.stream({ messages, stableMessages, sampling, signal })) {
    if (event.type === 'text') live.received += event.text;
    else if (event.type === 'thinking') live.reasoning += event.text;
    else if (event.type === 'usage')
      live.usage = [
        ...live.usage,
        { job: pending.second ? 'retelling' : 'reply', model: model.id, ...event.usage },
      ];
    else if (event.type === 'finish') hitLimit = event.reason === 'length';
    if (live.received.length + live.reasoning.length > LIMITS.replySize) {
      live.received = live.received.slice(0, LIMITS.replySize);
      throw new ModelError('cut', 'The reply passed the limit of 1 MB and was stopped there.');
    }
    pending.hear(event);
  }
  const { text, directives } = parseReply(open.world, live.received);
  if (!text && (hitLimit || !directives.length))
    throw new ModelError('empty', hitLimit ? ALL_THOUGHT : EMPTY);
  if (hitLimit) throw new ModelError('cut', AT_LIMIT);
}

async function stream(
  pending: PendingTurn,
  model: Model,
  build: (budget: number) => Prompt,
): Promise<Prompt> {
  const first = build(model.promptBudget);
  try {
    await receive(pending, model, first);
    return first;
  } catch (error) {
    const isOverflow = error instanceof ModelError && error.kind === 'overflow';
    if (!isOverflow || pending.live.received) throw error;
  }
  // The refusal may have corrected the model's budget and rates, so both are read afresh.
  const size = estimateTokens(first.messages.map(({ content }) => content).join(''), model.rates);
  const second = build(Math.min(model.promptBudget, Math.floor(size * KEPT_AFTER_OVERFLOW)));
  await receive(pending, model, second);
  return second;
}

/** Builds the prompt and has the narrator write, unless the reply is there. Throws if it fails or is stopped. */
export async function narrate(
  pending: PendingTurn,
  turn: Step,
): Promise<{ prompt: Prompt; telling: Telling }> {
  const { open, request } = pending;
  const { narrator, earlier, written, budget = DEFAULT_PROMPT_BUDGET } = request;
  const tracking = Boolean(narrator?.track ?? written?.tracking);
  const shown = earlier && !written ? afterDirectives(turn, earlier.input) : turn;
  const told = { tracking, ahead: open.loreOnly ? undefined : await foresee(open, shown) };
  if (written || !narrator)
    return { prompt: promptFor(open, turn, { ...told, budget }), telling: pending.telling };

  const { model = narrator.model, followUp = request.followUp } = pending.second ?? {};
  await pending.show(followUp ? 'retelling' : 'narrating');
  await open.finishIndexes?.(pending.signal);
  pending.signal.throwIfAborted();
  const options = {
    ...told,
    followUp,
    steering: { hint: request.hint },
    continuing: earlier?.text,
  };
  const prompt = await stream(pending, model, (budget) =>
    promptFor(open, shown, { ...options, budget, rates: model.rates }),
  );
  return { prompt, telling: pending.telling };
}
