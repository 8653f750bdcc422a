// The form that the player last filled in, in a message's script. It is a box of the story's draft.
import type { FilledIn } from '$lib/sandbox/calls';
import type { Play } from '../play/play.svelte';

const BOX = 'script form';

export function keepForm({ session }: Play, key: string, filled: FilledIn): void {
  session.typeIn(BOX, `${key}\n${JSON.stringify(filled)}`);
}

export function keptForm({ boxes }: Play, key: string): FilledIn {
  const [owner, filled] = boxes?.[BOX]?.split('\n') ?? [];
  return owner === key && filled ? JSON.parse(filled) : [];
}
