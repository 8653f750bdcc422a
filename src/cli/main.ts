#!/usr/bin/env node
import { errorMessage } from '$lib/base/text';
import { version } from '../../package.json';

const USAGE = `taleloom [--port N]                     Serve the app on localhost
taleloom check FILE... [--json]         Lint files and run their worlds' tests
taleloom convert FILE --to FORMAT [-o FILE]
                                        Write a world as yaml, json, zip, yumina or card,
                                        or a story as story, jsonl, markdown or html
taleloom play WORLD SCRIPT [--json] [--provider ID --model ID [--url URL]]
                                        Play a script; the key is read from TALELOOM_KEY
taleloom auto-play WORLD [--runs N] [--turns N] [--seed N] [--json]
                                        Play at random: endings, odds and what is dead
taleloom spec [--schema]                Print the World Spec, or its JSON Schema`;

/** Takes the arguments after the command's word, and returns the exit code. */
type Command = (args: string[]) => Promise<number>;

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve')).serve],
  ['spec', async () => (await import('./spec')).spec],
  ['check', async () => (await import('./check')).check],
  ['convert', async () => (await import('./convert')).convert],
  ['auto-play', async () => (await import('./auto-play')).autoPlay],
  ['play', async () => (await import('./play')).play],
]);

async function main(args: string[]): Promise<number> {
  const wanted =
    args.includes('--help') || args.includes('-h') || args[0] === 'help'
      ? USAGE
      : args[0] === '--version' && version;
  if (wanted) {
    console.log(wanted);
    return 0;
  }
  const [word = '', ...rest] =
    args[0] === undefined || args[0].startsWith('-') ? ['serve', ...args] : args;
  const load = COMMANDS.get(word);
  if (!load) throw new Error(`There is no command "${word}".\n\n${USAGE}`);
  return (await load())(rest);
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', () => process.exit());
process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(errorMessage(error));
  return 1;
});
