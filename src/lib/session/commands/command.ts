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
  /** Returns what to tell the player. */
  run(argument: string): Promise<string | undefined>;
}

/** `//` starts a message with a literal slash. */
export const isCommand = (typed: string): boolean => /^\/(?!\/)/.test(typed.trim());
export const asMessage = (typed: string): string => typed.trim().replace(/^\/\//, '/');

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

/** Runs what the player typed. It makes no node and is never sent. Returns what to tell the player. */
export async function runCommand(commands: Command[], typed: string): Promise<string | undefined> {
  const found = findCommand(commands, typed);
  if (!found)
    return `There is no command "${typed.trim()}". Type /help to see them, or start with // to send a slash.`;
  const { command, argument } = found;
  if (command.takes && !argument)
    return `"${typed.trim()}" needs more: /${command.name} <${command.takes}>.`;
  return command.run(argument);
}
