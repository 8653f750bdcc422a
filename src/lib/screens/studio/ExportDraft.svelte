<script lang="ts">
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted } from '$lib/ui/format';
  import type { Draft } from './draft/draft.svelte';

  const { draft, errors, onclose }: { draft: Draft; errors: number; onclose: () => void } =
    $props();
  let isWarned = $state(false);

  function showProblems(): void {
    draft.showCompanion('Problems');
    onclose();
  }
</script>

{#if errors && !isWarned}
  <Dialog title="Export with errors?" {onclose}>
    <Callout style="warning">
      This world has {counted(errors, 'error')}. The file will open, but parts of it will not work
      in play.
    </Callout>
    {#snippet footer()}
      <button class="button" onclick={showProblems}>Show problems</button>
      <button class="button primary" onclick={() => (isWarned = true)}>Export anyway</button>
    {/snippet}
  </Dialog>
{:else}
  {#await draft.autosave
    .flush()
    .then(() => import('$lib/components/export/ExportWorldDialog.svelte')) then { default: ExportWorldDialog }}
    <ExportWorldDialog worldId={draft.world.id} {onclose} />
  {/await}
{/if}
