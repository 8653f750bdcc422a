import { directiveFor } from '$lib/engine/reply/directive';
import { lastMove, type CorrectionInput, type StoryNode } from '$lib/engine/story/node';
import type { Effect } from '$lib/engine/world/types';
import type { CodeWrite } from '$lib/sandbox/calls';
import { applyNow } from '$lib/session/verbs/act';
import { toast } from '$lib/ui/toasts.svelte';
import type { Play } from '../play/play.svelte';

export function mustBeWritable({ readOnly }: Play): void {
  if (readOnly) throw new Error('Another tab is writing this story.');
}

/** World code's one way to change the state: a node that goes through the gate. */
export async function applyCode(
  play: Play,
  writes: CodeWrite[],
  effects: Effect[] = [],
  fired?: { behavior: string; by?: StoryNode },
): Promise<void> {
  if (!writes.length && !effects.length) return;
  mustBeWritable(play);
  const { runner } = play;
  const input: CorrectionInput = {
    kind: 'correction',
    source: 'code',
    writes: writes.map(({ target, op, value }) =>
      directiveFor(runner.world, target, {
        op,
        value,
        text: `${target}: ${op} ${JSON.stringify(value)}`,
      }),
    ),
    ...(effects.length > 0 && { effects }),
    quiet: true,
    ...(fired && { behavior: fired.behavior }),
  };
  const { trace } = await runner.inOrder(() => {
    const isJoined = fired?.by && fired.by.id === lastMove(runner.path)?.id;
    return applyNow(runner, isJoined ? { ...input, joined: true } : input);
  });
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
