<script lang="ts">
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted } from '$lib/ui/format';
  import type { WorldDraft } from './draft/draft.svelte';
  import { waitingYaml } from './draft/yaml';
  import { downloadDraft, downloadWaitingYaml } from './rescue';

  const { draft, errors, onclose }: { draft: WorldDraft; errors: number; onclose: () => void } =
    $props();
  let isWarned = $state(false);
  let isWaiting = $derived(waitingYaml(draft) !== undefined);

  function showProblems(): void {
    draft.showCompanion('Problems');
    onclose();
  }
</script>

{#if isWaiting}
  <Dialog title="Some YAML is unfinished" {onclose}>
    <p>
      It has a mistake, so it is not part of the world yet. It is saved as a file of its own, beside
      the export.
    </p>
    {#snippet footer()}
      <button class="button" onclick={() => (isWaiting = false)}>Leave it out</button>
      <button
        class="button primary"
        onclick={() => (downloadWaitingYaml(draft), (isWaiting = false))}
      >
        Export both
      </button>
    {/snippet}
  </Dialog>
{:else if errors && !isWarned}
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
    {#if draft.autosave.error}
      <Dialog title="Export the world" {onclose}>
        <p>
          Your latest edits could not be stored, so they can only be exported as YAML, without the
          world’s files.
        </p>
        {#snippet footer()}
          <button class="button primary" onclick={() => downloadDraft(draft)}>Download</button>
        {/snippet}
      </Dialog>
    {:else}<ExportWorldDialog worldId={draft.id} {onclose} />{/if}
  {/await}
{/if}
