// The choices in a behavior's When and Then menus, and what each starts out as.
import { newClause, writeClauses } from '$lib/authoring/edit/clauses';
import type {
  Behavior,
  Change,
  Effect,
  SwitchTarget,
  Trigger,
  World,
} from '$lib/engine/world/types';
import { startingValue } from '$lib/engine/state/fit';

export interface Choice<T> {
  words: string;
  /** Undefined while the world has nothing for it to name. */
  blank: T | undefined;
}

export function triggerChoices(world: World, behavior: Behavior): Record<string, Choice<Trigger>> {
  const [variable] = Object.keys(world.variables);
  const becomes = variable
    ? writeClauses({ joint: 'and', clauses: [newClause(world, variable)] })
    : '';
  return {
    start: { words: 'The story starts', blank: 'start' },
    turn: { words: 'Every turn ends', blank: 'turn' },
    every: { words: 'Every few turns', blank: { every: 3 } },
    atTurn: { words: 'A certain turn ends', blank: { atTurn: 10 } },
    becomes: { words: 'Something becomes true', blank: { becomes } },
    changed: { words: 'A variable changes', blank: { changed: variable ?? '*' } },
    playerSays: { words: 'The player says', blank: { playerSays: [] } },
    replySays: { words: 'The narrator says', blank: { replySays: [] } },
    action: { words: 'The player presses a button', blank: { action: behavior.id } },
    clock: { words: 'Real time passes', blank: { clock: 60 } },
    event: { words: 'Another behavior raises an event', blank: { event: 'event' } },
  };
}

export function newChange(world: World, id: string): Change {
  const variable = world.variables[id] ?? { type: 'number' };
  if (variable.type === 'number') return { variable: id, op: 'add', value: 1 };
  if (variable.type === 'json') return { variable: id, op: 'push', value: '' };
  return { variable: id, value: variable.type === 'boolean' || startingValue(variable) };
}

export function effectChoices(world: World, behavior: Behavior): Record<string, Choice<Effect>> {
  const variable = Object.entries(world.variables).find(([, { formula }]) => !formula)?.[0];
  const entry = world.entries[0]?.id;
  const target: SwitchTarget = entry ? { entry } : { behavior: behavior.id };
  const [track, background, picture] = [
    world.audio?.tracks[0],
    world.backgrounds?.[0],
    world.pictures?.[0],
  ];
  return {
    change: {
      words: 'Change a variable',
      blank: variable ? { change: newChange(world, variable) } : undefined,
    },
    notify: { words: 'Show the player a notice', blank: { notify: '' } },
    instruct: { words: 'Give the narrator an instruction', blank: { instruct: '' } },
    removeInstruction: {
      words: 'Withdraw an instruction',
      blank: { removeInstruction: instructionsOf(world)[0] ?? behavior.id },
    },
    context: { words: 'Tell the narrator once', blank: { context: '' } },
    switchOn: { words: 'Switch something on', blank: { switchOn: target } },
    switchOff: { words: 'Switch something off', blank: { switchOff: target } },
    audio: { words: 'Play or stop audio', blank: track && { audio: track.id } },
    background: { words: 'Show a background', blank: background && { background: background.id } },
    picture: { words: 'Show a picture', blank: picture && { picture: picture.id } },
    raise: { words: 'Raise an event', blank: { raise: 'event' } },
    end: { words: 'End the story', blank: { end: 'The end' } },
  };
}

/** Which of the choices a trigger or an effect is. */
export function choiceOf<T extends Trigger | Effect>(
  value: T,
  choices: Record<string, Choice<T>>,
): string {
  return typeof value === 'string'
    ? value
    : (Object.keys(value).find((key) => key in choices) ?? '');
}

export function menuOf<T>(choices: Record<string, Choice<T>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(choices).flatMap(([id, { words, blank }]) => (blank ? [[id, words]] : [])),
  );
}

export function instructionsOf({ behaviors }: World): string[] {
  return behaviors.flatMap(({ id, then }) =>
    then.flatMap((effect) => ('instruct' in effect ? (effect.id ?? id) : [])),
  );
}

export function eventsOf({ behaviors }: World): string[] {
  return behaviors.flatMap(({ when, then }) => [
    ...(typeof when === 'object' && 'event' in when ? [when.event] : []),
    ...then.flatMap((effect) => ('raise' in effect ? effect.raise : [])),
  ]);
}
