import type { Prices } from '$lib/engine/prompt/model-settings';
import { estimateTokens } from '$lib/base/tokens';
import type { Message } from '$lib/engine/story/message';
import { beginTurn, trackingQuestion } from '$lib/engine/moves/turn';
import type { World } from '$lib/engine/world/types';
import { priced, type Total } from '$lib/models/cost';
import type { Narrator } from '$lib/session/turn/narrator';
import { scratchStory } from '../tests/play-script';
import { trackingMessages } from '$lib/session/turn/tracking-question';
import { MESSAGES_SHOWN, playerMessages } from './player';
import type { ModelPlay } from './with-model';

export type Estimate = Pick<Total, 'calls' | 'input' | 'output' | 'cost'>;

/** Guesses, in tokens. Only play can tell how much a model writes. */
const REPLY = 300;
const MOVE = 40;
const REFEREE = 900;
const TRACKED_VALUE = 25;

/** Measures the first turn's prompts and lets the history grow. It counts on no cache. */
export async function estimatePlay(
  world: World,
  { model, track, referee }: Narrator,
  { style, turns, opening }: Omit<ModelPlay, 'seed'>,
  prices?: Prices,
): Promise<Estimate> {
  const { promptBudget: budget, rates } = model;
  const session = await scratchStory(world, { opening });
  const first = beginTurn(session.sceneAfter(session.snapshot.story.head), session.snapshot.state);
  const sizeOf = (messages: Message[]): number =>
    estimateTokens(messages.map(({ content }) => content).join(''), rates);
  const prompt = session.nextPrompt({ budget, rates, tracking: Boolean(track) });
  const [narration, seat] = [sizeOf(prompt.messages), sizeOf(playerMessages(session, style))];
  const question = track && trackingQuestion(first, '');
  const tracked = question?.variables ?? [];
  const tracking = question ? sizeOf(trackingMessages(question)) + MOVE + REPLY : 0;

  const isRefereed = referee !== undefined && Boolean(world.actions?.some(({ means }) => means));

  let input = isRefereed ? turns * REFEREE : 0;
  for (let turn = 0; turn < turns; turn++) {
    const history = turn * (MOVE + REPLY);
    input += Math.min(narration + MOVE + history, Math.max(budget, narration));
    input += seat + Math.min(history, (MESSAGES_SHOWN / 2) * (MOVE + REPLY)) + tracking;
  }
  const output = turns * (MOVE + REPLY + tracked.length * TRACKED_VALUE);
  return {
    calls: turns * (2 + Number(tracking > 0) + Number(isRefereed)),
    ...priced({ input, cached: 0, output }, prices),
  };
}
