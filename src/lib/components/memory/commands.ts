import type { Command } from '$lib/session/commands/command';
import type { Play } from '../play/play.svelte';
import { readerOf } from './reader.svelte';

export function pin({ session }: Play, fact: string): Promise<void> {
  return session.change({
    pins: [...new Set([...(session.snapshot.story.pins ?? []), fact.trim()])],
  });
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
      name: 'codex',
      help: 'Look up the people, places, things and promises of the story',
      run: async (query) => void (readerOf(play).codex = { query }),
    },
    {
      name: 'search',
      help: 'Search the story, or go to a turn',
      run: async (query) => void (readerOf(play).search = { query }),
    },
  ];
}
