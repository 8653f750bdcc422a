<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { baseName } from '$lib/formats/common/picked-file';
  import Dialog from '$lib/ui/Dialog.svelte';
  import RestoreDialog from '../backup/RestoreDialog.svelte';
  import { ImportRun } from './import-run.svelte';
  import ImportQuestion from './ImportQuestion.svelte';
  import ImportReport from './ImportReport.svelte';
  import type { LocalFile } from './pick';

  interface Props {
    files: Promise<LocalFile[]> | LocalFile[];
    onclose: () => void;
  }
  const { files, onclose }: Props = $props();

  const run = new ImportRun();
  const links = $derived([...new Set(run.rows.flatMap(({ saved }) => saved?.play ?? []))]);
  const title = $derived(run.phase === 'done' ? 'Import report' : 'Import');

  onMount(() => {
    void run.read(files);
    return () => run.cancel();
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
      {#each run.asked as row (row)}
        <ImportQuestion {row} onchoose={(option) => (row.chosen = option)} />
      {/each}
    {:else if run.phase === 'done'}
      <ImportReport rows={run.rows} onplay={links.length > 1 ? play : undefined} />
    {:else}
      <progress value={run.progress.share || undefined} aria-label="Import"></progress>
      <p class="muted small truncate">
        {run.phase === 'reading' ? 'Reading' : 'Saving'}
        {run.progress.count && `${run.progress.count}:`}
        {baseName(run.progress.path)}…
      </p>
    {/if}

    {#snippet footer()}
      {#if run.phase === 'done'}
        <button class="button" onclick={onclose}>Done</button>
        {#if links.length === 1}
          <button class="button primary" onclick={() => play(links[0] ?? '#/')}>Play</button>
        {/if}
      {:else}
        <button class="button" onclick={run.phase === 'saving' ? () => run.cancel() : onclose}>
          Cancel
        </button>
        {#if run.phase === 'asking'}
          <button class="button primary" onclick={() => run.save()}>Continue</button>
        {/if}
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  progress {
    width: 100%;
  }
</style>
