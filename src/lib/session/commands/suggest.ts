import { fold } from '$lib/base/text';
import { findCommand, isCommand, type Command } from './command';

export interface Suggestion {
  /** What the composer holds once it is taken. */
  text: string;
  label: string;
  note: string;
  /** Nothing more needs typing. */
  isComplete: boolean;
}

const MOST_CHOICES = 50;

/** The commands that fit what is typed, or, after a command, the ids that it can take. */
export async function suggest(commands: Command[], typed: string): Promise<Suggestion[]> {
  if (!isCommand(typed)) return [];
  const found = findCommand(commands, typed);
  if (found?.command.takes && (found.argument || /\s$/.test(typed))) {
    const { command, argument } = found;
    return ((await command.choices?.()) ?? [])
      .filter(({ id, label }) => fold(`${id} ${label}`).includes(fold(argument)))
      .sort((a, b) => +(b.id === argument) - +(a.id === argument))
      .slice(0, MOST_CHOICES)
      .map(({ id, label }) => ({
        text: `/${command.name} ${id}`,
        label,
        note: id,
        isComplete: true,
      }));
  }
  const start = fold(typed.trimStart().slice(1));
  return commands
    .filter(({ name }) => ` ${name}`.includes(` ${start}`))
    .map(({ name, help, takes }) => ({
      text: `/${name}${takes ? ' ' : ''}`,
      label: `/${name}`,
      note: help,
      isComplete: !takes,
    }));
}
