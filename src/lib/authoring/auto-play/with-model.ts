// Auto-play with a model: it plays the player, and the real narrator answers.
import type { Usage } from '$lib/engine/story/node';
import { errorMessage } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import { askForText } from '$lib/session/core/ask-for-text';
import type { Narrator } from '$lib/session/turn/narrator';
import { reportOf, type PlayReport } from './findings';
import { Observer } from './observer';
import { playerMessages, readPlayerMove, type PlayerStyle } from './player';
import { readyPresses } from './presses';
import { withRandomAnswers } from './random-answers';
import { Run } from './run';

export interface ModelPlay {
  style: PlayerStyle;
  turns: number;
  seed: number;
  opening?: number;
}

export interface PlayProgress {
  exchanges: { pressed?: string; said?: string; reply?: string }[];
  usage: Usage[];
}

interface ModelOutcome {
  /** Of the turns that were finished. */
  report: PlayReport;
  /** Why it ended early. A stop is no error. */
  error?: string;
}

export async function playWithModel(
  world: World,
  narrator: Narrator,
  { style, turns, seed, opening }: ModelPlay,
  signal: AbortSignal,
  onProgress: (progress: PlayProgress) => void,
): Promise<ModelOutcome> {
  const { model } = narrator;
  const run = await Run.start(
    world,
    withRandomAnswers(world, { seed, ...(opening && { opening }) }),
    { hasNarrator: true },
  );
  const { session } = run;
  const exchanges: PlayProgress['exchanges'] = [];
  const moves: Usage[] = [];
  const tell = (): void =>
    onProgress({
      exchanges: [...exchanges],
      usage: [...moves, ...session.snapshot.path.flatMap((node) => node.usage ?? [])],
    });
  signal.addEventListener('abort', () => session.stop());

  async function playTurn(): Promise<void> {
    const request = { messages: playerMessages(session, style), signal };
    const text = await askForText(model, request, (usage) =>
      moves.push({ job: 'reply', ...usage }),
    );
    const { press, said } = readPlayerMove(text, readyPresses(world, session.snapshot.state));
    if (!press && !said)
      throw new Error('The model gave the player no move. Try again, or choose another model.');
    const { action, params, name: pressed } = press ?? {};
    const { turn } = session.snapshot.state;
    if (action) await run.play({ action, ...(params && { params }) });
    if (!run.isOver(turns) && !signal.aborted) await run.play({ say: said }, narrator);
    if (session.snapshot.state.turn > turn)
      exchanges.push({ pressed, said, reply: session.snapshot.head?.text });
    else if (action) exchanges.push({ pressed });
  }

  let error: string | undefined;
  try {
    while (!run.isOver(turns) && !signal.aborted) await playTurn().finally(tell);
  } catch (cause) {
    if (!signal.aborted) error = errorMessage(cause);
  }
  const observer = new Observer(world, { hasNarrator: true });
  observer.add(run);
  return { report: reportOf(observer), error };
}
