<script lang="ts">
  import { errorMessage } from '$lib/base/text';
  import { keepVersion, listVersions, loadVersion } from '$lib/library/worlds/versions';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import { timeAgo } from '$lib/ui/format';
  import { toast } from '$lib/ui/toasts.svelte';
  import { live } from '$lib/components/live';
  import type { WorldDraft } from './draft/draft.svelte';
  import VersionChanges from './VersionChanges.svelte';

  const { draft, onclose }: { draft: WorldDraft; onclose: () => void } = $props();
  const versions = live(() => listVersions(draft.id));
  let error = $state<string>();
  const fail = (cause: unknown): string => (error = errorMessage(cause));
  const dated = (at: number): string =>
    new Date(at).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'medium' });

  async function keep(): Promise<void> {
    await draft.autosave.flush();
    await keepVersion(draft.id);
  }

  async function restore(at: number): Promise<void> {
    const version = await loadVersion(draft.id, at);
    if (!version) return;
    await keep();
    draft.apply(version.world, 'Restore a version', version.source);
    toast(`Restored the version of ${dated(at)}. The one it replaced is kept too.`);
    onclose();
  }
</script>

<Dialog title="Versions" {onclose}>
  {#if error}<Callout style="danger" alert>{error}</Callout>{/if}
  {#if versions.current?.length}
    <ul class="bare-list stack">
      {#each versions.current as at (at)}
        <li>
          <div class="grow">
            <p>{dated(at)} <span class="muted small">· {timeAgo(at)}</span></p>
            <VersionChanges {draft} {at} />
          </div>
          <button class="button small" onclick={() => restore(at).catch(fail)}>
            Restore<span class="visually-hidden">the version of {dated(at)}</span>
          </button>
        </li>
      {/each}
    </ul>
  {:else if versions.current}
    <Empty
      title="No earlier versions yet"
      text="One is kept when you begin to edit, and every ten minutes while you go on."
    />
  {/if}
  {#snippet footer()}
    <button class="button" onclick={() => keep().catch(fail)}>Keep this version</button>
  {/snippet}
</Dialog>

<style>
  li {
    display: flex;
    align-items: start;
    gap: var(--space-3);
  }
</style>
