import { offeredActions } from '../behaviors/actions';
import { shownChoices, widgetsAt } from '../stage/widgets';
import type { GameState } from '../state/game-state';
import { tagged } from '../story/prompt-part';
import type { World } from '../world/types';
import type { Aside } from './aside';

const NO_SPOILERS =
  'Use only what the player’s character could know by now. Give away no secret and no coming event.';

export function askAside(question: string): Aside {
  return {
    role: `You are the narrator of an interactive story, speaking to its player out of character. Answer their question briefly and plainly, in their language. Do not continue the story. ${NO_SPOILERS}`,
    words: question,
    task: `The story is paused. The player asks, out of character:\n\n${question}`,
  };
}

/** The names on the buttons that the player can see. */
function buttonsOf(world: World, state: GameState): string[] {
  const choices = (['panel', 'top', 'composer'] as const)
    .flatMap((place) => widgetsAt(world, state, place))
    .flatMap(({ widget }) => (widget.type === 'buttons' ? widget.choices : []));
  const all = [...offeredActions(world, state), ...shownChoices(world, state, choices)];
  return [...new Set(all.map(({ name }) => name))];
}

export function suggestAside(world: World, state: GameState): Aside {
  const buttons = buttonsOf(world, state).map((name) => `- ${name}`);
  const task =
    'Suggest three different things that the player could do next, as a numbered list and nothing else. Each is one short sentence in the first person, in the story’s language, and says what they try, not how it turns out.';
  return {
    role: `You help the player of an interactive story to choose their next move. ${NO_SPOILERS}`,
    words: '',
    task: [tagged('available-actions', buttons), task].filter(Boolean).join('\n\n'),
  };
}

export function writeAside(words: string): Aside {
  const from = words ? `\n\nIt should come to this:\n\n${words}` : '';
  return {
    role: `You draft messages for the player of an interactive story, in their own voice. ${NO_SPOILERS}`,
    words,
    task: `Write the player’s next message and nothing else. Match the person, tense, language and length of their earlier ones. Say only what they do and say, not what comes of it.${from}`,
  };
}
