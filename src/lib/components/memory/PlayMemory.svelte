<!-- The dialogs of a story's memory. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Play } from '../play/play.svelte';
  import { readerOf } from './reader.svelte';
  import SearchDialog from './SearchDialog.svelte';
  import SummaryDialog from './SummaryDialog.svelte';

  const { play }: { play: Play } = $props();
  const reader = untrack(() => readerOf(play));
</script>

{#if reader.search && play.snapshot.isWhole}<SearchDialog {play} />{/if}
{#if reader.codex && play.snapshot.isWhole}
  {#await import('./CodexDialog.svelte') then { default: CodexDialog }}<CodexDialog
      {play}
    />{/await}
{/if}
{#if reader.isSummaryOpen && play.snapshot.summaries}
  <SummaryDialog
    {play}
    view={play.snapshot.summaries}
    onclose={() => (reader.isSummaryOpen = false)}
  />
{/if}
