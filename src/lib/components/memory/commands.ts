import type { Command } from '$lib/session/commands/command';
import type { Play } from '../play/play.svelte';
import { readerOf } from './reader.svelte';

export function pin({ runner }: Play, fact: string): Promise<void> {
  return runner.update({ pins: [...new Set([...(runner.story.pins ?? []), fact.trim()])] });
}

export function memoryCommands(play: Play): Command[] {
  return [
    {
      name: 'pin',
      help: 'Pin a fact, so that the narrator always knows it',
      takes: 'fact',
      run: (fact) => pin(play, fact).then(() => 'Pinned. It is sent with every turn.'),
    },
    {
      name: 'search',
      help: 'Search the story, or go to a turn',
      run: async (query) => void (readerOf(play).search = { query }),
    },
  ];
}
