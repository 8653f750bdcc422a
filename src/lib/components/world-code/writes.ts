import type { Effect } from '$lib/engine/world/types';
import type { CodeWrite } from '$lib/sandbox/calls';
import type { Press } from '$lib/session/core/press';
import { toast } from '$lib/ui/toasts.svelte';
import type { Play } from '../play/play.svelte';

export function mustBeWritable({ readOnly }: Play): void {
  if (readOnly) throw new Error('Another tab is writing this story, or it is in the bin.');
}

/** The one way for a world's screen to change the state: a node that goes through the gate. */
export async function applyCode(
  play: Play,
  press: Press,
  { writes = [], effects = [] }: { writes?: CodeWrite[]; effects?: Effect[] },
): Promise<void> {
  if (!writes.length && !effects.length) return;
  mustBeWritable(play);
  const { trace } = await play.session.writeFromCode({ writes, effects }, press);
  // A write that changed nothing makes no node, so This turn could not show its refusal.
  const refused = trace.writes.find(({ outcome }) => outcome === 'refused');
  if (refused) {
    const text = `The world’s code could not change “${refused.variable}”: ${refused.reason}.`;
    toast(text, { style: 'warning' });
  }
}

export const slotEffect = ([slot, isOn]: [string, boolean]): Effect =>
  isOn ? { switchOn: { slot } } : { switchOff: { slot } };

/** Marks a slot as being on only because a `LoreSlot` was mounted. */
const MOUNTED = 'mounted:';

/** Mounting makes no node, or undo could never pass it. The slots catch up just ahead of a turn. */
export function mountedSlotEffects(mounted: string[], on: string[]): Effect[] {
  const were = on.filter((id) => id.startsWith(MOUNTED)).map((id) => id.slice(MOUNTED.length));
  const turn = (isOn: boolean) => (id: string) =>
    [id, MOUNTED + id].map((slot) => slotEffect([slot, isOn]));
  return [
    ...were.filter((id) => !mounted.includes(id)).flatMap(turn(false)),
    ...mounted.filter((id) => !on.includes(id)).flatMap(turn(true)),
  ];
}
