import type { GameEvent } from '$lib/engine/step/events';
import { buildPrompt } from '$lib/engine/prompt/build';
import { findMember } from '$lib/engine/state/cast';
import type { GameState } from '$lib/engine/state/game-state';
import type { Scene, Step } from '$lib/engine/step/step';
import { act, correct } from '$lib/engine/moves/act';
import type { StoryNode } from '$lib/engine/story/node';
import { openStory } from '$lib/engine/moves/open';
import type { Trace } from '$lib/engine/story/trace';
import { beginTurn, finishTurn } from '$lib/engine/moves/turn';
import { resolveAttempt } from '$lib/engine/actions/resolve';

/** How things stood as one round of behaviors was tested. */
export interface Round {
  step: Step;
  events: GameEvent[];
}

/** A node worked out again in today's world, with the moments that its stored trace leaves out. */
export interface Replay {
  node: StoryNode;
  trace: Trace;
  rounds: Round[];
  /** For a reply: the turn as its prompt showed it. */
  shown?: Step;
}

/** `scene` and `before` are those that the node followed. */
export function replayNode(scene: Scene, before: GameState, node: StoryNode): Replay {
  const rounds: Round[] = [];
  const watched = {
    ...scene,
    now: node.at,
    onRound: (step: Step, events: GameEvent[]) => void rounds.push({ step: step.fork(), events }),
  };
  const { input } = node;
  const replayed = ({ trace }: { trace: Trace }): Replay => ({ node, rounds, trace });
  if (input.kind === 'opening') return replayed(openStory(watched, input));
  if (input.kind === 'action') return replayed(act(watched, before, input));
  if (input.kind === 'correction') return replayed(correct(watched, before, input));
  const { said, whisper, follows } = input;
  const cast = { speaker: findMember(scene.world, input.speaker)?.id, witnesses: node.witnesses };
  const shown = beginTurn({ ...watched, said, whisper, follows, ...cast }, before);
  for (const attempt of input.attempts ?? [])
    if (!shown.trace.ending) resolveAttempt(shown, attempt, 'words');
  const prompt = buildPrompt(shown, { budget: node.trace.prompt?.budget ?? Infinity });
  return { ...replayed(finishTurn(shown, prompt, input)), shown };
}
