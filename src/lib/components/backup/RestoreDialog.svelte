<script lang="ts">
  import { errorMessage } from '$lib/base/text';
  import { BACKUP_LIMIT, readBackup, TOO_LARGE, type Backup } from '$lib/library/backup/file';
  import type { RestoreOutcome, RestorePlan } from '$lib/library/backup/plan';
  import { planRestore, restore } from '$lib/library/backup/restore';
  import { BIN_DAYS } from '$lib/library/bin-time';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { toast } from '$lib/ui/toasts.svelte';

  const { file, onclose }: { file: File; onclose: () => void } = $props();
  const HEADINGS: Record<RestoreOutcome, string> = {
    added: 'Will be added',
    'put-back': 'Deleted here, and will be put back',
    merged: 'Will take the backup’s changes',
    binned: `Will be in the bin, for ${BIN_DAYS} days`,
    same: 'Already here, with nothing to add',
  };
  let read = $state.raw<{ backup: Backup; plan: RestorePlan }>();
  let error = $state('');

  async function open(picked: File): Promise<void> {
    if (picked.size > BACKUP_LIMIT) throw new Error(`It cannot be read: ${TOO_LARGE}.`);
    const backup = readBackup(new Uint8Array(await picked.arrayBuffer()));
    read = { backup, plan: await planRestore(backup.contents) };
  }

  async function merge({ contents }: Backup): Promise<void> {
    await restore(contents);
    const needsKeys = read?.plan.items.some(
      ({ kind, outcome }) => kind === 'connection' && outcome !== 'same',
    );
    const keys = needsKeys ? ' Keys are not in a backup, so paste them again when asked.' : '';
    toast(`The backup is restored.${keys}`, { style: 'achievement' });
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
      })}. Restoring merges it with what is here, and deletes no world or story.
    </p>
    {#if read.plan.clashes.length}
      <div class="stack">
        <h3 class="eyebrow">Changed on both sides</h3>
        <ul class="small" aria-label="Changed on both sides">
          {#each read.plan.clashes as clash, i (i)}<li>{clash}</li>{/each}
        </ul>
        <p class="muted small">
          Both copies are kept. Where only one can be in use, you can choose it afterwards in
          Settings, under Storage.
        </p>
      </div>
    {/if}
    {#each Object.entries(HEADINGS) as [wanted, heading] (wanted)}
      {const items = $derived(read.plan.items.filter(({ outcome }) => outcome === wanted))}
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
    overflow-wrap: anywhere;
  }
</style>
