<script lang="ts">
  import { errorMessage } from '$lib/base/text';
  import { BACKUP_LIMIT, readBackup, TOO_LARGE, type Backup } from '$lib/library/backup/file';
  import {
    planRestore,
    restore,
    type RestoreItem,
    type Standing,
  } from '$lib/library/backup/restore';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { toast } from '$lib/ui/toasts.svelte';

  const { file, onclose }: { file: File; onclose: () => void } = $props();
  const HEADINGS: Record<Standing, string> = {
    new: 'Will be added',
    newer: 'Newer in the backup, and will be updated',
    older: 'Newer on this device, and will be kept',
    same: 'Already here',
  };
  let read = $state.raw<{ backup: Backup; plan: RestoreItem[] }>();
  let error = $state('');

  async function open(picked: File): Promise<void> {
    if (picked.size > BACKUP_LIMIT) throw new Error(`It cannot be read: ${TOO_LARGE}.`);
    const backup = readBackup(new Uint8Array(await picked.arrayBuffer()));
    read = { backup, plan: await planRestore(backup.contents) };
  }

  async function merge({ contents }: Backup): Promise<void> {
    await restore(contents);
    toast('The backup is restored. Keys are not in a backup, so paste them again when asked.', {
      style: 'achievement',
    });
    onclose();
  }

  const fail = (cause: unknown): string =>
    (error = `${file.name}: ${errorMessage(cause)} Nothing was changed.`);
  $effect(() => void open(file).catch(fail));
</script>

<Dialog title="Restore a backup" {onclose}>
  {#if error}
    <Callout style="danger" alert>{error}</Callout>
  {:else if read}
    <p class="small">
      Made on {new Date(read.backup.at).toLocaleString('en', {
        dateStyle: 'long',
        timeStyle: 'short',
      })}. Restoring removes nothing: a story keeps the turns of both copies, and missing personas,
      rules and connections are added.
    </p>
    {#each Object.entries(HEADINGS) as [wanted, heading] (wanted)}
      {const items = $derived(read.plan.filter(({ standing }) => standing === wanted))}
      {#if items.length}
        <div class="stack">
          <h3 class="eyebrow">{heading}</h3>
          <ul class="small" aria-label={heading}>
            {#each items as { kind, id, name } (kind + id)}<li>
                {name} <span class="muted">({kind})</span>
              </li>{/each}
          </ul>
        </div>
      {/if}
    {/each}
  {:else}
    <p class="muted">Reading the backup…</p>
  {/if}
  {#snippet footer()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button
      class="button primary"
      disabled={!read || Boolean(error)}
      onclick={() => read && merge(read.backup).catch(fail)}
    >
      Restore
    </button>
  {/snippet}
</Dialog>

<style>
  .stack {
    --gap: var(--space-1);
  }
  ul {
    padding-left: 1.2em;
  }
</style>
