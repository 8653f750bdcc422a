<!-- Saves before Studio is left, and asks first if that fails. -->
<script lang="ts">
  import { beforeNavigate, goto, onNavigate } from '$app/navigation';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import type { WorldDraft } from './draft/draft.svelte';
  import { downloadDraft } from './rescue';

  const { draft }: { draft: WorldDraft } = $props();
  let heldFrom = $state.raw<URL>();
  let isLeaving = false;

  function leave(to: URL | undefined): void {
    isLeaving = true;
    if (to) void goto(to);
  }

  beforeNavigate(({ to, type, willUnload, cancel }) => {
    // Back cannot be taken again once it is held, so it is held only when saving has failed.
    if (isLeaving || willUnload || !to || draft.isSaved || (type === 'popstate' && !draft.error))
      return;
    cancel();
    void draft.flush().then(() => (draft.error ? (heldFrom = to.url) : leave(to.url)));
  });
  onNavigate(async () => {
    // The toast outlives this component and its props.
    const unsaved = draft;
    await draft.flush();
    if (draft.error && !isLeaving)
      toast(
        `Your edits to ${draft.world.name} are not saved. They wait in Studio until this tab closes.`,
        {
          style: 'danger',
          action: { label: 'Download a copy', run: () => downloadDraft(unsaved) },
        },
      );
  });
</script>

{#if heldFrom}
  <Dialog title="Leave with unsaved edits?" onclose={() => (heldFrom = undefined)}>
    <p>{draft.error}</p>
    <p>Your edits wait in Studio until this tab closes, so you can make room and come back.</p>
    {#snippet footer()}
      <button class="button" onclick={() => downloadDraft(draft)}>Download a copy</button>
      <button class="button" onclick={() => leave(heldFrom)}>Leave</button>
      <button class="button primary" onclick={() => (heldFrom = undefined)}>Stay</button>
    {/snippet}
  </Dialog>
{/if}
