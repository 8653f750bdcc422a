// The few of SillyTavern's slash commands with which cards speak for the player.
import { call } from '../port';
import { verbs } from '../verbs';
import { lackingCall } from './lacking';

/** A message that waits for `/trigger`. Until then it is in the composer. */
let waiting = '';

export const fillComposer = (text: string): Promise<void> => call('setComposerDraft', { text });

export function addMessage(text: string): Promise<void> {
  waiting = [waiting, text].filter(Boolean).join('\n\n');
  return fillComposer(waiting);
}

function trigger(): Promise<void> {
  const text = waiting;
  waiting = '';
  return call('sendMessage', { text });
}

const COMMANDS = new Map<string, (text: string) => unknown>([
  ['send', addMessage],
  ['trigger', trigger],
  ['setinput', fillComposer],
  ['echo', verbs.showToast],
]);

export async function triggerSlash(script: string): Promise<string> {
  for (const command of String(script).split(/(?<!\\)\|+\s*(?=\/)/)) {
    const [, name = '', text = ''] =
      /^\s*\/(\S+)\s*(?:(?:at|name|compact|raw|return|await|title|severity)=\S+\s*)*([^]*)/.exec(
        command,
      ) ?? [];
    const run = COMMANDS.get(name.toLowerCase()) ?? lackingCall(`/${name}`);
    await run(
      text
        .trim()
        .replace(/^"([^"]*)"$/, '$1')
        .replaceAll('\\|', '|'),
    );
  }
  return '';
}
