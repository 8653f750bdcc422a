import { errorMessage } from '$lib/base/text';

export interface Choice {
  id: string;
  label: string;
}

export interface Command {
  /** Its words, without the slash: `rules add`. */
  name: string;
  help: string;
  /** What must follow it, as a word for the menu. */
  takes?: string;
  /** The ids that can follow it. */
  choices?: () => Choice[] | Promise<Choice[]>;
  /** Returns what to tell the player. Throws if it cannot be done. */
  run(argument: string): Promise<string | undefined>;
}

/** `//` starts a message with a literal slash. */
export const isCommand = (typed: string): boolean => /^\/(?!\/)/.test(typed.trim());

export function findCommand(
  commands: Command[],
  typed: string,
): { command: Command; argument: string } | undefined {
  for (const command of commands) {
    const match = new RegExp(`^/${command.name.replace(' ', '\\s+')}(?:\\s+(.*))?$`, 'is').exec(
      typed.trimStart(),
    );
    if (match) return { command, argument: match[1]?.trim() ?? '' };
  }
  return undefined;
}

/** Runs what the player typed. It makes no node and is never sent. */
export async function runCommand(
  commands: Command[],
  typed: string,
): Promise<{ isDone: boolean; answer?: string }> {
  const found = findCommand(commands, typed);
  const refused = (answer: string): { isDone: boolean; answer: string } => ({
    isDone: false,
    answer,
  });
  if (!found)
    return refused(
      `There is no command "${typed.trim()}". Type /help to see them, or start with // to send a slash.`,
    );
  const { command, argument } = found;
  if (command.takes && !argument)
    return refused(`"${typed.trim()}" needs more: /${command.name} <${command.takes}>.`);
  return command.run(argument).then(
    (answer) => ({ isDone: true, answer }),
    (error: unknown) => refused(errorMessage(error)),
  );
}
