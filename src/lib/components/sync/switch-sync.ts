import { statusMark } from '$lib/ui/status-mark.svelte';
import SyncMark from './SyncMark.svelte';
import { syncing } from './syncing.svelte';

export function switchSync(isOn: boolean): void {
  statusMark.Mark = isOn ? SyncMark : undefined;
  if (isOn) syncing.start();
  else syncing.stop();
}
