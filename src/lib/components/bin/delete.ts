import { binStory, binWorld, restoreStory, restoreWorld } from '$lib/library/bin';
import { toast } from '$lib/ui/toasts.svelte';
import { openWorld } from '$lib/library/worlds/bundled';

interface Named {
  id: string;
  name: string;
}

function offerUndo(name: string, run: () => Promise<void>): void {
  toast(`${name} is in the bin for 30 days.`, { action: { label: 'Undo', run } });
}

export async function deleteStory({ id, name }: Named): Promise<void> {
  await binStory(id);
  offerUndo(name, () => restoreStory(id));
}

export async function deleteWorld({ id, name }: Named): Promise<void> {
  // A bundled world must be stored before it can be marked as deleted.
  await openWorld(id);
  await binWorld(id);
  offerUndo(name, () => restoreWorld(id));
}
