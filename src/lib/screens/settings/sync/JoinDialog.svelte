<script lang="ts">
  import ScanLine from '@lucide/svelte/icons/scan-line';
  import { joinSync } from '$lib/library/sync/set-up';
  import { readSyncCode } from '$lib/library/sync/sync-code';
  import TextField from '$lib/ui/TextField.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  let code = $state('');
  let isScanning = $state(false);

  /** Shown before joining, since this library is about to be shared with whoever made the code. */
  const server = $derived.by(() => {
    try {
      const { user, address } = readSyncCode(code);
      return `This code is for ${user} at ${address}.`;
    } catch {
      return undefined;
    }
  });
</script>

<ChangeDialog
  title="Join with a code"
  action="Join"
  change={async () => joinSync(readSyncCode(code))}
  {onclose}
>
  <p class="muted small">
    On a device that already syncs, open Settings, Sync, and choose “Add a device”. Use only a code
    of your own: all that is on this device is merged into that library.
  </p>
  {#if isScanning}
    {#await import('./Scanner.svelte') then { default: Scanner }}
      <Scanner onread={(text) => ([code, isScanning] = [text, false])} />
    {/await}
  {:else}
    <div>
      <button type="button" class="button" onclick={() => (isScanning = true)}>
        <ScanLine aria-hidden="true" />Scan the QR code
      </button>
    </div>
  {/if}
  <TextField
    label="Sync code"
    hint={server}
    rows={4}
    required
    autocomplete="off"
    autocapitalize="off"
    spellcheck={false}
    bind:value={code}
  />
</ChangeDialog>
