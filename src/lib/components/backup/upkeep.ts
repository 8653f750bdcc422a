import { errorMessage } from '$lib/base/text';
import { unsavedWork } from '$lib/library/backup/status';
import { tidyLibrary } from '$lib/library/tidy';
import { watch } from '$lib/library/watch';
import { toast } from '$lib/ui/toasts.svelte';
import { dueFolder } from './due-folder';

const WORTH_KEEPING = 3;

/** Asks the browser to keep our storage, once there is work in it that no backup holds. */
function askToPersist(): void {
  const stop = watch(unsavedWork, (unsaved) => {
    if (!unsaved || unsaved.turns + unsaved.edits < WORTH_KEEPING) return;
    stop();
    void navigator.storage?.persist();
  });
}

/** Runs once at each start, after the first screen is up. */
export async function upkeep(): Promise<void> {
  askToPersist();
  try {
    for (const name of await tidyLibrary())
      toast(`${name} could not be read, and is set aside in Settings, under Storage.`, {
        style: 'warning',
      });
    const due = await dueFolder();
    if (due?.isAllowed) await (await import('./back-up')).backUpQuietly(due.folder);
  } catch (error) {
    toast(`Storage upkeep did not finish. ${errorMessage(error)}`, { style: 'warning' });
  }
}
