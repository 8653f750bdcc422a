<!-- The world's stored files, and which of them it still uses. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { errorMessage } from '$lib/base/text';
  import { live } from '$lib/components/live';
  import { deleteFile, listFiles, saveAsset } from '$lib/library/worlds/files';
  import { unusedFiles } from '$lib/library/worlds/used-files';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import { formatBytes } from '$lib/ui/format';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const stored = $derived.by(() => {
    const { id, settled } = draft;
    return live(async () => ({
      files: await listFiles(id),
      unused: await unusedFiles(id, settled),
    }));
  });
  const { files, unused = [] } = $derived(
    stored.current ?? { files: undefined, unused: undefined },
  );
  let asked = $state<string>();
  const fail = (cause: unknown): void => toast(errorMessage(cause), { style: 'danger' });

  async function remove(path: string): Promise<void> {
    const { id } = draft;
    asked = undefined;
    const bytes = await deleteFile(id, path);
    if (bytes)
      toast(`Deleted ${path}.`, {
        action: { label: 'Undo', run: () => saveAsset(id, path, bytes).catch(fail) },
      });
  }
</script>

{#if files?.length}
  <p class="muted small">
    A file that the world no longer uses is left out of exports. It stays here, for Undo and for
    earlier versions, until you delete it.
  </p>
  <ul class="bare-list" aria-label="Files">
    {#each files as { path, size } (path)}
      <li class="row">
        <span class="grow truncate">{path.replace(/^assets\//, '')}</span>
        {#if unused.includes(path)}<span class="chip">Not used</span>{/if}
        <span class="muted small">{formatBytes(size)}</span>
        <IconButton icon={Trash} label="Delete {path}" onclick={() => (asked = path)} />
      </li>
    {/each}
  </ul>
{:else if files}
  <Empty
    title="No files yet"
    text="Pictures, sounds and fonts that you choose for this world are listed here."
  />
{/if}

{#if asked}
  {const path = $derived(asked)}
  <Dialog title="Delete this file?" onclose={() => (asked = undefined)}>
    <p>
      <code>{path}</code>
      {unused.includes(path)
        ? 'is not used now. An earlier version that used it will go without.'
        : 'is in use, and the world will go without it.'}
    </p>
    {#snippet footer()}
      <button class="button" onclick={() => (asked = undefined)}>Keep it</button>
      <button class="button danger" onclick={() => remove(path).catch(fail)}>Delete</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    border-top: 1px solid var(--line);
  }
</style>
