import { isSyncOn } from '$lib/library/arrival';
import { watch } from '$lib/library/watch';

/** Loads sync once it is on, in whichever tab that happens, and none of it before. */
export function followSyncSwitch(): void {
  let wasOn = false;
  watch(isSyncOn, (isOn) => {
    if (isOn === wasOn) return;
    wasOn = isOn;
    void import('./switch-sync').then(({ switchSync }) => switchSync(wasOn));
  });
}
