<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import Dialog from '$lib/ui/Dialog.svelte';
  import RestoreDialog from '../backup/RestoreDialog.svelte';
  import JobProgress from '../jobs/JobProgress.svelte';
  import { ImportRun } from './import-run.svelte';
  import ImportQuestions from './ImportQuestions.svelte';
  import ImportReport from './ImportReport.svelte';
  import type { LocalFile } from './pick';
  import { playLink } from './play-link';

  interface Props {
    files: Promise<LocalFile[]> | LocalFile[];
    onclose: () => void;
  }
  const { files, onclose }: Props = $props();

  const run = new ImportRun();
  const links = $derived([...new Set(run.outcome?.imported.flatMap((it) => playLink(it) ?? []))]);
  const title = $derived(run.phase === 'done' ? 'Import report' : 'Import');

  onMount(() => {
    void run.read(files);
    return () => run.close();
  });

  function play(link: string): void {
    onclose();
    void goto(link);
  }
</script>

{#if run.backup}
  <RestoreDialog file={run.backup} {onclose} />
{:else}
  <Dialog {title} {onclose}>
    {#if run.phase === 'asking'}
      <ImportQuestions asked={run.asked} bind:chosen={run.chosen} />
    {:else if run.outcome}
      <ImportReport outcome={run.outcome} onplay={links.length > 1 ? play : undefined} />
    {:else}
      <JobProgress progress={run.job.progress} label="Importing" />
    {/if}

    {#snippet footer()}
      {#if run.phase === 'done'}
        <button class="button" onclick={onclose}>Done</button>
        {#if links.length === 1}
          <button class="button primary" onclick={() => play(links[0] ?? '#/')}>Play</button>
        {/if}
      {:else}
        <button class="button" onclick={run.phase === 'saving' ? () => run.job.cancel() : onclose}>
          Cancel
        </button>
        {#if run.phase === 'asking'}
          <button class="button primary" onclick={() => run.save()}>Continue</button>
        {/if}
      {/if}
    {/snippet}
  </Dialog>
{/if}
