<script lang="ts">
  import CloudAlert from '@lucide/svelte/icons/cloud-alert';
  import CloudCheck from '@lucide/svelte/icons/cloud-check';
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import Cloud from '@lucide/svelte/icons/cloud';
  import { shownOfSync, syncWords } from './status-words';
  import { syncing } from './syncing.svelte';

  const ICONS = {
    syncing: Cloud,
    waiting: Cloud,
    current: CloudCheck,
    offline: CloudOff,
    fault: CloudAlert,
  };
  const shown = $derived(shownOfSync(syncing.status));
  const Icon = $derived(ICONS[shown]);
  const label = $derived(`Sync: ${syncWords(syncing.status)}`);
</script>

<a
  href="#/settings/sync"
  class={['button quiet icon', { fault: shown === 'fault' }]}
  aria-label={label}
  title={label}
>
  <Icon aria-hidden="true" />
</a>

<style>
  a.button.fault {
    color: var(--warn);
  }
</style>
