import { mount, unmount } from 'svelte';
import { errorMessage } from '$lib/base/text';
import { moveAllToBin, moveToBin, putAllBack, putBack, type Binnable } from '$lib/library/bin';
import { BIN_DAYS } from '$lib/library/bin-time';
import { isDiskFull } from '$lib/library/errors';
import { openWorld } from '$lib/library/worlds/bundled';
import { counted } from '$lib/ui/format';
import { toast } from '$lib/ui/toasts.svelte';

interface Named {
  id: string;
  name: string;
}

async function remove(item: Binnable, name: string): Promise<void> {
  try {
    // A bundled world must be stored before it can be marked as deleted. A damaged one is stored.
    if (item.kind === 'world') await openWorld(item.id).catch(() => undefined);
    await moveToBin(item);
    toast(`${name} is in the bin for ${BIN_DAYS} days.`, {
      action: { label: 'Undo', run: () => putBack(item) },
    });
  } catch (error) {
    if (!isDiskFull(error)) return void toast(errorMessage(error), { style: 'danger' });
    const { default: EraseDialog } = await import('./EraseDialog.svelte');
    const onclose = (): void => void unmount(dialog);
    const props = { item, name, isDiskFull: true, onclose };
    const dialog = mount(EraseDialog, { target: document.body, props });
  }
}

export const deleteStory = ({ id, name }: Named): Promise<void> =>
  remove({ kind: 'story', id }, name);

const mayDelete = async (worlds: Named[]): Promise<boolean> =>
  (await import('../add-ons/may-delete')).mayDelete(worlds);

export async function deleteWorld({ id, name }: Named): Promise<void> {
  if (await mayDelete([{ id, name }])) await remove({ kind: 'world', id }, name);
}

/** All go to the bin or none does, and one Undo brings all back. */
export async function deleteWorlds(worlds: (Named & { isBundled: boolean })[]): Promise<void> {
  if (worlds.length === 1 && worlds[0]) return deleteWorld(worlds[0]);
  if (!(await mayDelete(worlds))) return;
  const items = worlds.map(({ id }): Binnable => ({ kind: 'world', id }));
  try {
    for (const { id, isBundled } of worlds) if (isBundled) await openWorld(id);
    await moveAllToBin(items);
    toast(`${counted(items.length, 'world')} are in the bin for ${BIN_DAYS} days.`, {
      action: { label: 'Undo', run: () => putAllBack(items) },
    });
  } catch (error) {
    const text = isDiskFull(error)
      ? 'Storage is too full to use the bin. Delete one world by itself first, which can erase it.'
      : errorMessage(error);
    toast(text, { style: 'danger' });
  }
}
