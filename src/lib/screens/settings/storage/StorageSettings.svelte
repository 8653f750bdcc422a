<script lang="ts">
  import { listSetAside } from '$lib/library/damage';
  import Callout from '$lib/ui/Callout.svelte';
  import { formatBytes } from '$lib/ui/format';
  import { live } from '$lib/components/live';
  import Backups from './Backups.svelte';
  import Bin from './Bin.svelte';
  import Clashes from './Clashes.svelte';
  import SafariWarning from '$lib/components/backup/SafariWarning.svelte';

  const setAside = live(listSetAside);
  let isKept = $state<boolean>();
  let wasAsked = $state(false);
  let space = $state.raw<StorageEstimate>();

  // A plain-HTTP address has no storage manager.
  void navigator.storage?.persisted().then((answer) => (isKept = answer));
  void navigator.storage?.estimate().then((answer) => (space = answer));

  async function ask(): Promise<void> {
    isKept = await navigator.storage.persist();
    wasAsked = true;
  }
</script>

<div class="stack sections">
  <SafariWarning />
  <Clashes />
  <Backups />
  <div class="card stack">
    <h2>On this device</h2>
    {#if space}<p class="small">
        Taleloom uses {formatBytes(space.usage ?? 0)} of the {formatBytes(space.quota ?? 0)} that the
        browser allows.
      </p>{/if}
    <p class="muted small" role="status">
      {#if isKept}
        The browser has agreed to keep it, even when space runs short.
      {:else if wasAsked}
        The browser said no. It usually agrees once the app is installed, or used often.
      {:else}
        The browser has not agreed to keep it, and may clear it when space runs short.
      {/if}
    </p>
    {#if isKept === false}<div>
        <button class="button" onclick={ask}>Ask the browser to keep it</button>
      </div>{/if}
  </div>
  {#if setAside.current?.length}
    <Callout style="warning">
      These could not be read and were set aside. They are kept as found, and go into every backup: {setAside.current.join(
        '; ',
      )}.
    </Callout>
  {/if}
  <Bin />
</div>

<style>
  .sections {
    --gap: var(--space-5);
  }
</style>
