// A model in the player's seat. It sees only what a player would.
import { printValue } from '$lib/base/json';
import type { Message } from '$lib/engine/story/message';
import { variablesShownTo } from '$lib/engine/state/access';
import { variableName } from '$lib/engine/state/targets';
import { messagesOf } from '$lib/engine/story/messages';
import { fold, shorten } from '$lib/base/text';
import type { Session } from '$lib/session/session';
import { readyPresses } from './presses';
import type { Choice } from '$lib/engine/world/types';

export type PlayerStyle = 'careful' | 'reckless' | { goal: string };

export const MESSAGES_SHOWN = 5;
const LONGEST_PASSAGE = 2000;
const LONGEST_MOVE = 600;
const PRESS = /^\W*press\W*[:：](.*)$/gim;
const STYLES = {
  careful: 'Play carefully. Look before you act, avoid harm and save what you have.',
  reckless: 'Play recklessly. Take every risk, spend freely and ignore warnings.',
};

export function playerMessages(
  { snapshot: { world, state, path } }: Session,
  style: PlayerStyle,
): Message[] {
  const buttons = readyPresses(world, state).map(({ name }) => name);
  const system = [
    `You are the player of an interactive story, "${world.name}". Someone else narrates it.`,
    typeof style === 'string' ? STYLES[style] : `Work towards this goal: ${style.goal}`,
    'Answer with your next move alone: one or two sentences in the first person, in the language of the story. Say what you try, and leave the outcome to the narrator.',
    'If buttons are listed, you may begin with a line such as "PRESS: its label" to press one.',
  ];
  const story = path
    .flatMap(messagesOf)
    .slice(-MESSAGES_SHOWN)
    .map(
      ({ role, content }) =>
        `${role === 'user' ? 'You' : 'Narrator'}: ${content.slice(-LONGEST_PASSAGE)}`,
    );
  const values = variablesShownTo('player', world, state).map(
    ({ id, variable }) =>
      `${variableName(id, variable)}: ${shorten(printValue(state.variables[id] ?? null), 200)}`,
  );
  const parts = Object.entries({ story, values, buttons })
    .filter(([, lines]) => lines.length)
    .map(([tag, lines]) => `<${tag}>\n${lines.join('\n')}\n</${tag}>`);
  return [
    { role: 'system', content: system.join('\n') },
    { role: 'user', content: [...parts, 'Your move?'].join('\n\n') },
  ];
}

/** The first button that the answer presses, if it is on offer, and the words that it says. */
export function readPlayerMove(
  spoken: string,
  offered: Choice[],
): { press?: Choice; said: string } {
  const bare = (label: string): string => fold(label).replace(/[\s\p{P}]/gu, '');
  const [label] = [...spoken.matchAll(PRESS)].map(([, name = '']) => bare(name));
  const press = offered.find(({ name }) => bare(name) === label);
  const said = shorten(spoken.replace(PRESS, '').trim(), LONGEST_MOVE);
  return { press, said: press?.say ?? said };
}
